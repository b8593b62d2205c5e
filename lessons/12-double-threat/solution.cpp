#include <inarow/grid.hpp>

using inarow::Cell;
using inarow::Grid;
using inarow::Piece;

// ---- Given to you.

// How many of `piece` follow a cell, one step after another.
int run_from(const Grid& grid, int row, int column, int down, int right, Piece piece) {
    if (!grid.contains(row + down, column + right)) return 0;
    if (grid.at(row + down, column + right) != piece) return 0;
    return 1 + run_from(grid, row + down, column + right, down, right, piece);
}

// Whether `piece` on this cell would complete a line. It does not ask if the cell is playable.
bool wins_at(const Grid& grid, int row, int column, Piece piece) {
    for (const inarow::Direction way : inarow::line_directions) {
        const int ahead = run_from(grid, row, column, way.rows, way.columns, piece);
        const int behind = run_from(grid, row, column, -way.rows, -way.columns, piece);
        if (behind + 1 + ahead >= grid.connect()) return true;
    }
    return false;
}

// How many lines of the empty board pass through a cell.
int priority(const Grid& grid, int row, int column) {
    int lines = 0;
    for (const inarow::Direction way : inarow::line_directions) {
        for (int behind = 0; behind < grid.connect(); ++behind) {
            const int ahead = grid.connect() - 1 - behind;
            if (grid.contains(row - behind * way.rows, column - behind * way.columns) &&
                grid.contains(row + ahead * way.rows, column + ahead * way.columns)) {
                ++lines;
            }
        }
    }
    return lines;
}

// A copy of the grid with one more piece on it.
Grid with_piece(Grid grid, int row, int column, Piece piece) {
    grid.set(row, column, piece);
    return grid;
}

// ---- Yours to write.

// On how many playable cells `piece` would complete a line.
int count_threats(const Grid& grid, Piece piece) {
    int threats = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (grid.playable(row, column) && wins_at(grid, row, column, piece)) ++threats;
        }
    }
    return threats;
}

// Two threats win only if the opponent cannot win first.
bool makes_fork(const Grid& grid, int row, int column, Piece piece) {
    const Grid next = with_piece(grid, row, column, piece);
    return count_threats(next, piece) >= 2 && count_threats(next, opponent(piece)) == 0;
}

// Whether the opponent can neither win nor fork in reply.
bool is_safe(const Grid& grid, int row, int column, Piece piece) {
    const Grid next = with_piece(grid, row, column, piece);
    if (count_threats(next, opponent(piece)) > 0) return false;
    for (int r = 0; r < next.rows(); ++r) {
        for (int c = 0; c < next.columns(); ++c) {
            if (next.playable(r, c) && makes_fork(next, r, c, opponent(piece))) return false;
        }
    }
    return true;
}

// How good a playable cell is for `piece`. No priority comes near 1000.
int score_of(const Grid& grid, int row, int column, Piece piece) {
    if (wins_at(grid, row, column, piece)) return 4000;
    if (wins_at(grid, row, column, opponent(piece))) return 3000;
    if (makes_fork(grid, row, column, piece)) return 2000;
    if (is_safe(grid, row, column, piece)) return 1000 + priority(grid, row, column);
    return priority(grid, row, column);
}

// The playable cell with the highest score.
Cell choose_move(const Grid& grid, Piece piece) {
    Cell best;
    int best_score = -1;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (!grid.playable(row, column)) continue;
            const int score = score_of(grid, row, column, piece);
            if (score > best_score) {
                best = Cell{row, column};
                best_score = score;
            }
        }
    }
    return best;
}
