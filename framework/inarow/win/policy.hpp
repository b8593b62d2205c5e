/// @file
/// What a win check must provide. Either kind is one function.
#pragma once

#include <concepts>
#include <optional>

#include <inarow/grid.hpp>
#include <inarow/rules/board.hpp>

namespace inarow {

/// A check that serves all rules: `find_line(board, piece)` returns one of `piece`'s lines, if
/// there is any. It is a template over the Board, whose `step` and `counts` know the edges and
/// goal.
template <typename Policy>
concept LineFinder = requires(const Policy check, const SampleBoard board) {
    { check.find_line(board, Piece::x) } -> std::same_as<std::optional<Line>>;
};

/// A student's check that is told the cell just played: `has_won(grid, piece, last)`.
template <typename Policy>
concept LastMoveCheck = requires(const Policy check, const Grid grid) {
    { check.has_won(grid, Piece::x, Cell{}) } -> std::same_as<bool>;
};

/// A student's check that looks at the whole board: `has_won(grid, piece)`.
template <typename Policy>
concept WholeGridCheck = requires(const Policy check, const Grid grid) {
    { check.has_won(grid, Piece::x) } -> std::same_as<bool>;
};

/// A check on a Grid, which serves flat boards without exact length. Its word is final, so it may
/// also define a shape of its own, such as a square.
template <typename Policy>
concept GridCheck = LastMoveCheck<Policy> || WholeGridCheck<Policy>;

/// Any win check.
template <typename Policy>
concept WinCheckPolicy = LineFinder<Policy> || GridCheck<Policy>;

}  // namespace inarow
