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

// A copy of the grid with one more piece on it.
Grid with_piece(Grid grid, int row, int column, Piece piece) {
    grid.set(row, column, piece);
    return grid;
}

int empty_cells(const Grid& grid) {
    int count = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (grid.at(row, column) == Piece::none) ++count;
        }
    }
    return count;
}

const int infinity = 1000;  // beyond any score

// ---- Yours to write.

int search(const Grid& grid, Piece piece, int alpha, int beta);

// The score for `piece` of one move.
int score_of(const Grid& grid, int row, int column, Piece piece, int alpha, int beta) {
    if (wins_at(grid, row, column, piece)) return empty_cells(grid);
    return -search(with_piece(grid, row, column, piece), opponent(piece), -beta, -alpha);
}

// The score for `piece`, who is to move, if both play their best. Nobody has won yet.
int search(const Grid& grid, Piece piece, int alpha, int beta) {
    if (empty_cells(grid) == 0) return 0;
    int best = -infinity;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (!grid.playable(row, column)) continue;
            const int score = score_of(grid, row, column, piece, alpha, beta);
            if (score > best) best = score;
            if (best > alpha) alpha = best;
            if (alpha >= beta) return best;
        }
    }
    return best;
}

// The playable cell with the highest score.
Cell choose_move(const Grid& grid, Piece piece) {
    Cell best;
    int best_score = -infinity;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (!grid.playable(row, column)) continue;
            const int score = score_of(grid, row, column, piece, best_score, infinity);
            if (score > best_score) {
                best = Cell{row, column};
                best_score = score;
            }
        }
    }
    return best;
}
