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
