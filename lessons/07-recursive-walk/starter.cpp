#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// Whether `needed` of `piece` lie in a row from this cell, going by this step.
bool walk(const Grid& grid, int row, int column, int row_step, int column_step, int needed,
          Piece piece) {
    // Your code goes here.
    return false;
}

// Whether `piece` has a line anywhere.
bool has_won(const Grid& grid, Piece piece) {
    // Your code goes here.
    return false;
}
