/// @file
/// One question for a `has_won`, and the geometry for reading it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <inarow/grid.hpp>
#include <inarow/rules/rules.hpp>

namespace inarow::lab {

/// Some cells. As a game, they are its moves in order, X's first.
using Cells = std::vector<Cell>;

/// What a cell holds, as the player who has just moved sees it. The values combine as a set.
using Contents = unsigned;
inline constexpr Contents own_piece = 1U;
inline constexpr Contents other_piece = 2U;
inline constexpr Contents no_piece = 4U;

/// The cell `count` steps on, which may be off the board.
constexpr Cell moved(Cell from, Direction direction, int count = 1) {
    return {from.row + count * direction.rows, from.column + count * direction.columns};
}

/// Who makes the move that has `earlier` moves before it.
constexpr Piece mover_after(std::size_t earlier) {
    return earlier % 2 == 0 ? Piece::x : Piece::o;
}

/// Cells that follow each other in a straight line.
struct Run {
    Cell start;
    Direction direction;
    int length = 0;

    Cell cell(int index) const { return moved(start, direction, index); }
    Cells cells() const;

    friend constexpr bool operator==(const Run&, const Run&) = default;
};

/// The empty board of a game.
Grid empty_grid(const Rules& rules);

/// Every cell of a board, in reading order.
Cells cells_of(const Grid& grid);

/// Every place where `length` cells fit in a straight line.
std::vector<Run> runs_of_length(const Grid& grid, int length);

/// The run that `piece` has through `cell`, or would have once it is played there.
Run run_through(const Grid& grid, Cell cell, Direction direction, Piece piece);

/// Whether `piece` on `cell` is part of a line.
bool makes_line(const Grid& grid, Cell cell, Piece piece);

/// The arguments of one call: the board just after `piece` was played on `last`.
struct Scene {
    /// The end of a legal game of at least one move.
    Scene(const Rules& rules, std::span<const Cell> moves);

    /// What a cell holds. Off the board it is the empty set.
    Contents at(Cell cell) const {
        if (!grid.contains(cell.row, cell.column)) return 0;
        const Piece held = grid.at(cell.row, cell.column);
        if (held == Piece::none) return no_piece;
        return held == piece ? own_piece : other_piece;
    }

    /// The runs that the last move made long enough to win.
    std::vector<Run> lines() const;

    Grid grid;
    Piece piece;
    Cell last;
};

/// A direction's lines, as a student is told of them: "rising diagonals".
std::string lines_name(Direction direction);

}  // namespace inarow::lab
