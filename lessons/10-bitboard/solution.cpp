#include <cstdint>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

std::uint64_t to_bits(const Grid& grid, Piece piece) {
    std::uint64_t bits = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            const int place = column * (grid.rows() + 1) + grid.rows() - 1 - row;
            if (grid.at(row, column) == piece) bits |= std::uint64_t{1} << place;
        }
    }
    return bits;
}

bool has_line(std::uint64_t bits, int rows, int connect) {
    for (const int shift : {1, rows, rows + 1, rows + 2}) {
        std::uint64_t runs = bits;
        for (int length = 1; length < connect; ++length) runs &= runs >> shift;
        if (runs != 0) return true;
    }
    return false;
}

bool has_won(const Grid& grid, Piece piece) {
    return has_line(to_bits(grid, piece), grid.rows(), grid.connect());
}
