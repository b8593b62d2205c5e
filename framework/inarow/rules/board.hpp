/// @file
/// The board as a win check sees it.
#pragma once

#include <concepts>
#include <optional>

#include <inarow/rules/geometry.hpp>
#include <inarow/types.hpp>

namespace inarow {

/// A line on the board: `connect()` cells, from `start` on.
struct Line {
    Cell start;
    Direction direction;

    friend constexpr bool operator==(Line, Line) = default;
};

/// A read-only view of the pieces on a board. It must not outlive its game.
template <GeometryType Shape>
class Board {
public:
    using Bits = typename Shape::Bits;
    static constexpr bool fixed = Shape::fixed;

    /// `piece` has the cells in `own`, and its opponent those in `other`.
    constexpr Board(const Shape& geometry, bool gravity, Piece piece, Bits own, Bits other)
        : geometry_(&geometry), own_(own), other_(other), piece_(piece), gravity_(gravity) {}

    constexpr const Shape& geometry() const { return *geometry_; }
    constexpr int rows() const { return geometry_->rows(); }
    constexpr int columns() const { return geometry_->columns(); }
    constexpr int connect() const { return geometry_->connect(); }
    constexpr bool has_gravity() const { return gravity_; }
    constexpr bool contains(Cell cell) const { return geometry_->contains(cell); }

    /// The cell `count` steps on, which comes round if the edges join.
    constexpr Cell step(Cell from, Direction direction, int count = 1) const {
        return geometry_->step(from, direction, count);
    }

    /// All of one player's pieces.
    constexpr Bits bits(Piece piece) const { return piece == piece_ ? own_ : other_; }

    /// Whether a player's piece is on a cell, which must exist.
    constexpr bool holds(Cell cell, Piece piece) const {
        return has_bit(piece == piece_ ? own_ : other_, geometry_->square_of(cell));
    }

    /// What is on a cell, which must exist.
    constexpr Piece at(Cell cell) const {
        if (holds(cell, Piece::x)) return Piece::x;
        return holds(cell, Piece::o) ? Piece::o : Piece::none;
    }

    /// Whether the rules accept `connect()` steps of `piece` as a line. They do not if the steps
    /// went round a short ring and met a cell twice, or if the run is too long for an exact goal.
    constexpr bool counts(Line line, Piece piece) const {
        if (!geometry_->fits(line.direction)) return false;
        if (!geometry_->exact() || geometry_->ring(line.direction) == connect()) return true;
        const Cell before = step(line.start, line.direction, -1);
        const Cell after = step(line.start, line.direction, connect());
        return !(contains(before) && holds(before, piece)) &&
               !(contains(after) && holds(after, piece));
    }

private:
    const Shape* geometry_;
    Bits own_;
    Bits other_;
    Piece piece_;
    bool gravity_;
};

/// A Board of any geometry.
template <typename Type>
concept BoardType = requires(const Type board, Cell cell) {
    { board.at(cell) } -> std::same_as<Piece>;
    { board.step(cell, Direction{}) } -> std::same_as<Cell>;
};

/// The board that policies are tried on when their concepts are checked.
using SampleBoard = Board<Geometry<Size<7, 6>, Connect<4>, Flat, Normal>>;

}  // namespace inarow
