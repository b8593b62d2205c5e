/// @file
/// The win check made of four helpers and a scan (lessons 04 and 05).
#pragma once

#include <optional>

#include <inarow/rules/board.hpp>

namespace inarow {

/// Each helper answers one question: does a line start at this cell? The scan asks every cell.
struct DirectionalHelpers {
    template <BoardType Board>
    static bool horizontal(const Board& board, Cell start, Piece piece) {
        return line_starts(board, start, Direction::horizontal, piece);
    }

    template <BoardType Board>
    static bool vertical(const Board& board, Cell start, Piece piece) {
        return line_starts(board, start, Direction::vertical, piece);
    }

    template <BoardType Board>
    static bool descending(const Board& board, Cell start, Piece piece) {
        return line_starts(board, start, Direction::descending, piece);
    }

    template <BoardType Board>
    static bool ascending(const Board& board, Cell start, Piece piece) {
        return line_starts(board, start, Direction::ascending, piece);
    }

    template <BoardType Board>
    static std::optional<Line> find_line(const Board& board, Piece piece) {
        for (int row = 0; row < board.rows(); ++row) {
            for (int column = 0; column < board.columns(); ++column) {
                const Cell cell{row, column};
                if (!board.holds(cell, piece)) continue;
                if (horizontal(board, cell, piece)) return Line{cell, Direction::horizontal};
                if (vertical(board, cell, piece)) return Line{cell, Direction::vertical};
                if (descending(board, cell, piece)) return Line{cell, Direction::descending};
                if (ascending(board, cell, piece)) return Line{cell, Direction::ascending};
            }
        }
        return std::nullopt;
    }

private:
    template <BoardType Board>
    static bool line_starts(const Board& board, Cell start, Direction direction, Piece piece) {
        // Too near an edge? Then the last cell of the line would not exist.
        const Cell end = board.step(start, direction, board.connect() - 1);
        if (!board.contains(start) || !board.contains(end)) return false;

        for (int count = 0; count < board.connect(); ++count) {
            if (!board.holds(board.step(start, direction, count), piece)) return false;
        }
        return board.counts(Line{start, direction}, piece);
    }
};

}  // namespace inarow
