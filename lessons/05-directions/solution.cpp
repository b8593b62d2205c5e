#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

bool horizontal(const Grid& grid, int row, int column, Piece piece) {
    if (column + grid.connect() > grid.columns()) return false;
    for (int i = 0; i < grid.connect(); ++i) {
        if (grid.at(row, column + i) != piece) return false;
    }
    return true;
}

bool vertical(const Grid& grid, int row, int column, Piece piece) {
    if (row + grid.connect() > grid.rows()) return false;
    for (int i = 0; i < grid.connect(); ++i) {
        if (grid.at(row + i, column) != piece) return false;
    }
    return true;
}

bool falling(const Grid& grid, int row, int column, Piece piece) {
    if (row + grid.connect() > grid.rows()) return false;
    if (column + grid.connect() > grid.columns()) return false;
    for (int i = 0; i < grid.connect(); ++i) {
        if (grid.at(row + i, column + i) != piece) return false;
    }
    return true;
}

bool rising(const Grid& grid, int row, int column, Piece piece) {
    if (row < grid.connect() - 1) return false;
    if (column + grid.connect() > grid.columns()) return false;
    for (int i = 0; i < grid.connect(); ++i) {
        if (grid.at(row - i, column + i) != piece) return false;
    }
    return true;
}

bool has_won(const Grid& grid, Piece piece) {
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (horizontal(grid, row, column, piece)) return true;
            if (vertical(grid, row, column, piece)) return true;
            if (falling(grid, row, column, piece)) return true;
            if (rising(grid, row, column, piece)) return true;
        }
    }
    return false;
}
