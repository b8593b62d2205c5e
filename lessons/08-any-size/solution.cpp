#include <inarow/grid.hpp>

using inarow::Cell;
using inarow::Grid;
using inarow::Piece;

int count_beyond(const Grid& grid, Piece piece, Cell from, int row_step, int column_step) {
    const Cell next{from.row + row_step, from.column + column_step};
    if (!grid.contains(next.row, next.column)) return 0;
    if (grid.at(next.row, next.column) != piece) return 0;
    return 1 + count_beyond(grid, piece, next, row_step, column_step);
}

bool line_through(const Grid& grid, Piece piece, Cell last, int row_step, int column_step) {
    const int ahead = count_beyond(grid, piece, last, row_step, column_step);
    const int behind = count_beyond(grid, piece, last, -row_step, -column_step);
    return behind + 1 + ahead >= grid.connect();
}

bool has_won(const Grid& grid, Piece piece, Cell last) {
    return line_through(grid, piece, last, 0, 1) || line_through(grid, piece, last, 1, 0) ||
           line_through(grid, piece, last, 1, 1) || line_through(grid, piece, last, -1, 1);
}
