#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// Whether a line of `piece` starts at this cell and runs to the right.
bool horizontal(const Grid& grid, int row, int column, Piece piece) {
    // Your code goes here.
    return false;
}
