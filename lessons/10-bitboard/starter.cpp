#include <cstdint>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// One bit for each cell that holds `piece`, with a spare bit above each column.
std::uint64_t to_bits(const Grid& grid, Piece piece) {
    // Your code goes here.
    return 0;
}

// Whether `bits`, from a board with this many rows, has `connect` in a row.
bool has_line(std::uint64_t bits, int rows, int connect) {
    // Your code goes here.
    return false;
}

bool has_won(const Grid& grid, Piece piece) {
    return has_line(to_bits(grid, piece), grid.rows(), grid.connect());
}
