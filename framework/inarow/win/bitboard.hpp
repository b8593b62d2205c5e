/// @file
/// The win check made of shifts and ANDs (lesson 10).
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <type_traits>

#include <inarow/rules/board.hpp>
#include <inarow/support/lanes.hpp>

namespace inarow {

/// Tests every cell at once. It is the default.
struct Bitboard {
    /// The cells from which a line of `pieces` runs in `direction`.
    ///
    /// Each AND doubles the run that a surviving bit stands for:
    ///
    ///     pieces                    0 1 1 1 1 0
    ///     pairs  = pieces & pull 1  0 1 1 1 0 0
    ///     fours  = pairs  & pull 2  0 1 0 0 0 0
    template <GeometryType Shape, BitSet Bits>
    static constexpr Bits line_starts(const Shape& shape, const Bits& pieces, Direction direction) {
        if (!shape.fits(direction)) return {};
        Bits starts = pieces & shape.pull(pieces, direction, 1);
        int run = 2;
        for (; 2 * run <= shape.connect(); run *= 2) starts &= shape.pull(starts, direction, run);
        if (run < shape.connect()) starts &= shape.pull(starts, direction, shape.connect() - run);

        if (shape.exact() && shape.ring(direction) != shape.connect()) {
            // A longer run shows as starts that are next to each other.
            starts &= ~(shape.pull(starts, direction, 1) | shape.pull(starts, -direction, 1));
        }
        return starts;
    }

    /// Whether `pieces` hold a line. It takes one branch, where find_line() takes four.
    template <GeometryType Shape, BitSet Bits>
    static constexpr bool has_line(const Shape& shape, const Bits& pieces) {
        // With these tests made once, the compiler drops them from all that is inlined below.
        if (!Shape::fixed && (wide<Bits> || !shape.plain())) return has_line_compact(shape, pieces);
        return any(line_starts(shape, pieces, Direction::horizontal) |
                   line_starts(shape, pieces, Direction::vertical) |
                   line_starts(shape, pieces, Direction::descending) |
                   line_starts(shape, pieces, Direction::ascending));
    }

    /// Whether `piece` has a line now that `moved` have arrived, in the quickest way that the
    /// caller's instructions allow.
    template <BoardType Board, Isa Level>
    static constexpr bool made_line(const Board& board, Piece piece,
                                    const typename Board::Bits& moved, IsaTag<Level> /*isa*/) {
        const auto& shape = board.geometry();
        if constexpr (Level >= Isa::avx2) {
            if (shape.plain()) return has_line_in_lanes(shape, board.bits(piece));
            if (Board::fixed) return has_line(shape, board.bits(piece));
        }
        if (wide<typename Board::Bits> || (!Board::fixed && shape.wrap() == Wrap::both))
            return has_line_through(shape, board.bits(piece), moved);
        if (Level >= Isa::avx2) return has_line_compact(shape, board.bits(piece));
        return has_line(shape, board.bits(piece));
    }

    template <BoardType Board>
    static constexpr std::optional<Line> find_line(const Board& board, Piece piece) {
        for (const Direction direction : line_directions) {
            const auto starts = line_starts(board.geometry(), board.bits(piece), direction);
            if (any(starts)) return Line{board.geometry().cell_of(lowest_bit(starts)), direction};
        }
        return std::nullopt;
    }

    /// The cells among `empty` on which one more piece would give `pieces` a line.
    template <GeometryType Shape, BitSet Bits>
    static Bits completions(const Shape& shape, const Bits& pieces, const Bits& empty) {
        Bits cells{};
        for (const Direction direction : line_directions)
            cells |= gaps(shape, pieces, direction) & empty;
        if (shape.exact()) {
            for_each_bit(Bits{cells}, [&](int square) {
                const Bits cell = bit<Bits>(square);
                if (!has_line_through(shape, pieces, cell)) cells ^= cell;
            });
        }
        return cells;
    }

private:
    // So many words that a shift of them all costs more than a test or a short walk.
    template <BitSet Bits>
    static constexpr bool wide = std::is_class_v<Bits>;

    // All four directions at once, one in each lane. The run grows by at most two cells a step,
    // which keeps every shift within a word on any board.
    template <GeometryType Shape, BitSet Bits>
    static bool has_line_in_lanes(const Shape& shape, const Bits& pieces) {
        constexpr std::size_t words = word_count<Bits>;
        const auto stride = static_cast<Word>(shape.stride());
        const FourWords one_step{1, stride - 1, stride, stride + 1};
        // NOLINTBEGIN(modernize-avoid-c-arrays): std::array drops the vector attribute
        FourWords starts[words];
        const auto extend = [&](const FourWords& shift) {
#pragma GCC unroll 16
            for (std::size_t i = 0; i + 1 < words; ++i) {
                starts[i] &= starts[i] >> shift | starts[i + 1] << (word_bits - shift);
            }
            starts[words - 1] &= starts[words - 1] >> shift;
        };
        // NOLINTEND(modernize-avoid-c-arrays)
#pragma GCC unroll 16
        for (std::size_t i = 0; i < words; ++i) fill_lanes(starts[i], word_of(pieces, i));
        extend(one_step);
        for (int run = 4; run <= shape.connect(); run += 2) extend(one_step + one_step);
        if (shape.connect() % 2 != 0) extend(one_step);
#pragma GCC unroll 16
        for (std::size_t i = 1; i < words; ++i) starts[0] |= starts[i];
        return any_lane(starts[0]);
    }

    // For run-time rules that are rare or very wide, where four inlined copies would be huge.
    template <GeometryType Shape, BitSet Bits>
    [[gnu::noinline]] static constexpr bool has_line_compact(const Shape& shape, Bits pieces) {
        Bits starts{};
#pragma GCC unroll 1
        for (const Direction direction : line_directions)
            starts |= line_starts(shape, pieces, direction);
        return any(starts);
    }

    // Follows the runs out from each cell of `moved`, which counts as one of `pieces`.
    template <GeometryType Shape, BitSet Bits>
    [[gnu::noinline]] static constexpr bool has_line_through(const Shape& shape, Bits pieces,
                                                             Bits moved) {
        const auto run_through = [&](Cell cell, Direction direction) {
            const int ring = shape.ring(direction);
            int run = 1;
            for (const Direction way : {direction, -direction}) {
                Cell next = shape.step(cell, way);
                for (;
                     run != ring && shape.contains(next) && has_bit(pieces, shape.square_of(next));
                     next = shape.step(next, way)) {
                    ++run;
                }
            }
            return run;
        };
        bool found = false;
        for_each_bit(moved, [&](int square) {
            const Cell cell = shape.cell_of(square);
            for (const Direction direction : line_directions) {
                const int run = run_through(cell, direction);
                found =
                    found || run == shape.connect() || (run > shape.connect() && !shape.exact());
            }
        });
        return found;
    }

    // The cells with some run just behind them and the rest of a line just ahead.
    template <GeometryType Shape, BitSet Bits>
    static Bits gaps(const Shape& shape, const Bits& pieces, Direction direction) {
        if (!shape.fits(direction)) return {};
        // ahead[n] holds the cells that have n pieces just ahead of them.
        std::array<Bits, static_cast<std::size_t>(Shape::longest)> ahead;
        const auto last = static_cast<std::size_t>(shape.connect() - 1);
        ahead[0] = ~Bits{};
        std::size_t longest = 0;
        for (; longest < last; ++longest) {
            const Bits runs = ahead[longest] & pieces;
            if (wide<Bits> && !any(runs)) break;
            ahead[longest + 1] = shape.pull(runs, direction, 1);
        }
        if (2 * longest < last) return {};
        Bits cells = longest == last ? ahead[last] : Bits{};
        Bits behind = ~Bits{};
        for (std::size_t run = 1; run <= longest; ++run) {
            behind = shape.pull(behind & pieces, -direction, 1);
            if (last - run <= longest) cells |= behind & ahead[last - run];
        }
        return cells;
    }
};

}  // namespace inarow
