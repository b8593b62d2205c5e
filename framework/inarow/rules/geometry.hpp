/// @file
/// The shape of a board: its cells, how they join up, and the bit that stands for each.
#pragma once

#include <array>
#include <cstddef>
#include <numeric>
#include <type_traits>

#include <inarow/rules/edges.hpp>
#include <inarow/rules/goal.hpp>
#include <inarow/rules/size.hpp>
#include <inarow/support/bits.hpp>
#include <inarow/types.hpp>

namespace inarow {

/// Cells, steps and masks for one board. With fixed policies all of it folds into constants.
///
/// A cell's bit is its *square*. Squares run up each column, and a spare bit on top, which never
/// holds a piece, keeps a run from carrying on into the next column. On 4x3:
///
///      .  .  .  .
///      2  6 10 14
///      1  5  9 13
///      0  4  8 12
template <SizePolicy SizeP, LengthPolicy LengthP, EdgePolicy EdgeP, GoalPolicy GoalP>
class Geometry {
public:
    using Bits = BitsFor<SizeP::capacity>;
    static constexpr int capacity = SizeP::capacity;  ///< Every square is below this.
    static constexpr int longest = LengthP::longest;  ///< The most that connect() can be.

    /// Whether every policy is known at compile time.
    static constexpr bool fixed = std::is_empty_v<SizeP> && std::is_empty_v<LengthP> &&
                                  std::is_empty_v<EdgeP> && std::is_empty_v<GoalP>;

    constexpr Geometry(SizeP size, LengthP length, EdgeP edges, GoalP goal)
        : size_(size), length_(length), edges_(edges), goal_(goal) {
        tables_ = make_tables();
    }

    constexpr int columns() const { return size_.width(); }
    constexpr int rows() const { return size_.height(); }
    constexpr int connect() const { return length_.connect(); }
    constexpr Wrap wrap() const { return edges_.wrap(); }
    constexpr bool exact() const { return goal_.exact(); }
    constexpr bool misere() const { return goal_.misere(); }

    /// Whether the board is flat and any long enough run counts: the common case, and the fast one.
    constexpr bool plain() const { return wrap() == Wrap::none && !exact(); }

    /// @name Cells
    /// @{
    constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows() && cell.column >= 0 && cell.column < columns();
    }

    /// The cell `count` steps on. It comes round where edges join, and is off the board elsewhere.
    constexpr Cell step(Cell from, Direction direction, int count = 1) const {
        Cell to{from.row + count * direction.rows, from.column + count * direction.columns};
        if (wrap() != Wrap::none) to.column = modulo(to.column, columns());
        if (wrap() == Wrap::both) to.row = modulo(to.row, rows());
        return to;
    }

    /// How many steps lead back to the same cell, or 0 if they reach an edge instead.
    constexpr int ring(Direction direction) const {
        if (wrap() == Wrap::none || (wrap() == Wrap::columns && direction.rows != 0)) return 0;
        return tables().rings[kind_of(direction)];
    }

    /// Whether a line fits anywhere in this direction, without using a cell twice.
    constexpr bool fits(Direction direction) const { return tables().fits[kind_of(direction)]; }
    /// @}

    /// @name Bits
    /// @{
    constexpr int stride() const { return rows() + 1; }
    constexpr int square_of(Cell cell) const {
        return cell.column * stride() + rows() - 1 - cell.row;
    }
    constexpr Cell cell_of(int square) const {
        return {rows() - 1 - square % stride(), square / stride()};
    }
    constexpr Bits all() const { return tables().all; }        ///< Every cell.
    constexpr Bits bottom() const { return tables().bottom; }  ///< The bottom row.
    constexpr Bits column(int column) const { return tables().first_column << column * stride(); }

    /// Moves onto each cell the bit that lies `count` steps further on, for a count from 1 to
    /// `connect() - 1` in a direction that fits().
    ///
    /// Past an edge that does not join, only the first step is sure to find a zero. That is
    /// enough for following unbroken runs, and it saves a mask at every shift.
    constexpr Bits pull(const Bits& bits, Direction direction, int count) const {
        if (wrap() != Wrap::none) {
            return fixed ? pull_round(bits, direction, count)
                         : call_pull_round(bits, direction, count);
        }
        return shift(bits, direction, count);
    }
    /// @}

private:
    struct Tables {
        Bits all{};
        Bits bottom{};
        Bits first_column{};
        std::array<int, 3> rings{};  // by kind_of(direction)
        std::array<bool, 3> fits{};
    };

    // 0 along a row, 1 along a column, 2 along a diagonal.
    static constexpr std::size_t kind_of(Direction direction) {
        if (direction.rows == 0) return 0;
        return direction.columns == 0 ? 1 : 2;
    }

    // Most values are already in range or one turn out of it, and a division is slow.
    static constexpr int modulo(int value, int size) {
        if (value < 0) value += size;
        return value >= 0 && value < size ? value : (value % size + size) % size;
    }

    constexpr Tables make_tables() const {
        Tables made;
        for (int row = 0; row < rows(); ++row) made.first_column |= bit<Bits>(row);
        for (int column = 0; column < columns(); ++column) {
            made.bottom |= bit<Bits>(column * stride());
            made.all |= made.first_column << column * stride();
        }
        made.rings = {columns(), rows(), std::lcm(columns(), rows())};
        int diagonal = made.rings[2];
        if (wrap() == Wrap::columns) diagonal = rows();
        if (wrap() == Wrap::none) diagonal = std::min(columns(), rows());
        made.fits = {connect() <= columns(), connect() <= rows(), connect() <= diagonal};
        return made;
    }

    constexpr const Tables& tables() const {
        if constexpr (fixed) {
            return fixed_tables<Geometry>;
        } else {
            return tables_;
        }
    }

    constexpr int offset(Direction direction) const {
        return direction.columns * stride() - direction.rows;
    }

    constexpr Bits shift(const Bits& bits, Direction direction, int count) const {
        const bool upwards =
            direction.columns > 0 || (direction.columns == 0 && direction.rows < 0);
        return upwards ? bits >> count * offset(direction) : bits << count * -offset(direction);
    }

    constexpr Bits pull_round(const Bits& bits, Direction direction, int count) const {
        if (wrap() == Wrap::both) {
            return rotate(rotate_rows(bits, -direction.rows * count),
                          direction.columns * count * stride());
        }
        return direction.columns == 0 ? shift(bits, direction, count)
                                      : rotate(bits, count * offset(direction));
    }

    // Out of line, so that run-time edges do not bloat the code for flat boards.
    [[gnu::noinline]] constexpr Bits call_pull_round(Bits bits, Direction direction,
                                                     int count) const {
        return pull_round(bits, direction, count);
    }

    // Treats all the squares, spare ones included, as one ring: that joins the side edges.
    constexpr Bits rotate(const Bits& bits, int by) const {
        const int size = columns() * stride();
        const int count = modulo(by, size);
        return count == 0 ? bits : (bits >> count | bits << (size - count)) & all();
    }

    // Moves every column down, its lowest cells coming round to the top.
    constexpr Bits rotate_rows(const Bits& bits, int by) const {
        const int count = modulo(by, rows());
        if (count == 0) return bits;
        // The mask is built from the top or the bottom, whichever has fewer rows.
        const bool few = 2 * count <= rows();
        Bits lowest = few ? Bits{} : all();
        for (int row = few ? 0 : count; row < (few ? count : rows()); ++row)
            lowest ^= bottom() << row;
        return (bits & ~lowest) >> count | (bits & lowest) << (rows() - count);
    }

    // A template, so that it is worked out only once Geometry is a complete type.
    template <std::same_as<Geometry> Self>
    static constexpr Tables fixed_tables = Self({}, {}, {}, {}).tables_;

    [[no_unique_address]] SizeP size_;
    [[no_unique_address]] LengthP length_;
    [[no_unique_address]] EdgeP edges_;
    [[no_unique_address]] GoalP goal_;
    Tables tables_{};
};

/// A Geometry, or a class that extends one.
template <typename Type>
concept GeometryType = BitSet<typename Type::Bits> && requires(const Type geometry) {
    { geometry.pull(geometry.all(), Direction{}, 1) } -> std::same_as<typename Type::Bits>;
};

}  // namespace inarow
