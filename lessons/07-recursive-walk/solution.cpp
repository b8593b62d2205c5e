#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

bool walk(const Grid& grid, int row, int column, int row_step, int column_step, int needed,
          Piece piece) {
    if (needed == 0) return true;
    if (!grid.contains(row, column)) return false;
    if (grid.at(row, column) != piece) return false;
    const int next_row = row + row_step;
    const int next_column = column + column_step;
    return walk(grid, next_row, next_column, row_step, column_step, needed - 1, piece);
}

bool has_won(const Grid& grid, Piece piece) {
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (walk(grid, row, column, 0, 1, grid.connect(), piece)) return true;
            if (walk(grid, row, column, 1, 0, grid.connect(), piece)) return true;
            if (walk(grid, row, column, 1, 1, grid.connect(), piece)) return true;
            if (walk(grid, row, column, -1, 1, grid.connect(), piece)) return true;
        }
    }
    return false;
}
