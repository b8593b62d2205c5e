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

// ---- Yours to write.

// A playable cell for `piece`: a win, or else a block, or else the highest priority.
Cell choose_move(const Grid& grid, Piece piece) {
    // TODO: look at every playable cell, and keep the best.
    return Cell{0, 0};
}
