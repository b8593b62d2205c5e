#include <inarow/grid.hpp>

using inarow::Cell;
using inarow::Grid;
using inarow::Piece;

const int look_ahead = 4;  // moves
const int win = 1000000;   // beyond any evaluation

// How many of `piece` are in the line that starts at a cell. The whole line must be on the board.
int count_in_line(const Grid& grid, int row, int column, inarow::Direction way, Piece piece) {
    int count = 0;
    for (int step = 0; step < grid.connect(); ++step) {
        if (grid.at(row + step * way.rows, column + step * way.columns) == piece) ++count;
    }
    return count;
}

// Whether the line that starts at a cell is all on the board.
bool line_fits(const Grid& grid, int row, int column, inarow::Direction way) {
    const int steps = grid.connect() - 1;
    return grid.contains(row + steps * way.rows, column + steps * way.columns);
}

// ---- Yours to write.

// A line is worth more the fuller it is, and nothing once the other player is in it.
int worth(int own, int others) {
    if (others > 0) return 0;
    return own * own * own;
}

// A guess at how good the grid is for `piece`: above 0 if it is ahead, below 0 if it is behind.
int evaluate(const Grid& grid, Piece piece) {
    int total = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            for (const inarow::Direction way : inarow::line_directions) {
                if (!line_fits(grid, row, column, way)) continue;
                const int mine = count_in_line(grid, row, column, way, piece);
                const int theirs = count_in_line(grid, row, column, way, opponent(piece));
                total += worth(mine, theirs) - worth(theirs, mine);
            }
        }
    }
    return total;
}

// ---- Given to you: the search of lesson 13, cut short. You may improve it.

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

// The score for `piece`, looking `depth` moves ahead. The best move is left in `choice`.
int search(const Grid& grid, Piece piece, int depth, int alpha, int beta, Cell& choice) {
    if (depth == 0) return evaluate(grid, piece);
    int best = -2 * win;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (!grid.playable(row, column)) continue;
            int score = win + depth;
            if (!wins_at(grid, row, column, piece)) {
                Grid next = grid;
                next.set(row, column, piece);
                Cell reply;
                score = -search(next, opponent(piece), depth - 1, -beta, -alpha, reply);
            }
            if (score > best) {
                best = score;
                choice = Cell{row, column};
            }
            if (best > alpha) alpha = best;
            if (alpha >= beta) return best;
        }
    }
    return best == -2 * win ? 0 : best;  // with no move left, it is a draw
}

Cell choose_move(const Grid& grid, Piece piece) {
    Cell choice;
    search(grid, piece, look_ahead, -2 * win, 2 * win, choice);
    return choice;
}
