#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// Whether a line of `piece` starts at this cell and runs to the right.
bool horizontal(const Grid& grid, int row, int column, Piece piece) {
    // Your code goes here.
    return false;
}

// Whether a line of `piece` starts at this cell and runs down.
bool vertical(const Grid& grid, int row, int column, Piece piece) {
    // Your code goes here.
    return false;
}

// Whether a line of `piece` starts at this cell and runs down and to the right.
bool falling(const Grid& grid, int row, int column, Piece piece) {
    // Your code goes here.
    return false;
}

// Whether a line of `piece` starts at this cell and runs up and to the right.
bool rising(const Grid& grid, int row, int column, Piece piece) {
    // Your code goes here.
    return false;
}

// Whether `piece` has a line anywhere.
bool has_won(const Grid& grid, Piece piece) {
    // Your code goes here.
    return false;
}
