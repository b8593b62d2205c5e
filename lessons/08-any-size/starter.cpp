#include <inarow/grid.hpp>

using inarow::Cell;
using inarow::Grid;
using inarow::Piece;

// Whether `piece`, which has just been placed on `last`, has made a line.
bool has_won(const Grid& grid, Piece piece, Cell last) {
    // Your code goes here.
    return false;
}
