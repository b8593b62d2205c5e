/// @file
/// The win check that walks along a line by recursion (lesson 07).
#pragma once

#include <optional>

#include <inarow/rules/board.hpp>

namespace inarow {

/// One walk serves both diagonals, rows and columns: only its step differs.
struct RecursiveWalk {
    /// With `count` of `piece` already behind us, does the walk from `cell` complete a line?
    template <BoardType Board>
    static bool walk(const Board& board, Cell cell, Direction step, int count, Piece piece) {
        if (count == board.connect()) return true;    // a full line
        if (!board.contains(cell)) return false;      // the edge
        if (!board.holds(cell, piece)) return false;  // a mismatch
        return walk(board, board.step(cell, step), step, count + 1, piece);
    }

    template <BoardType Board>
    static std::optional<Line> find_line(const Board& board, Piece piece) {
        for (int row = 0; row < board.rows(); ++row) {
            for (int column = 0; column < board.columns(); ++column) {
                const Cell cell{row, column};
                if (!board.holds(cell, piece)) continue;
                for (const Direction step : line_directions) {
                    const Line line{cell, step};
                    if (walk(board, cell, step, 0, piece) && board.counts(line, piece)) return line;
                }
            }
        }
        return std::nullopt;
    }
};

}  // namespace inarow
