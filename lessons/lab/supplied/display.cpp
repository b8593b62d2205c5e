#include <cstdio>

#include "supplied.hpp"

// Each cell is boxed, so that a student can tell this from their own.
void display(const inarow::Grid& grid) {
    for (int cell = 0; cell < grid.rows() * grid.columns(); ++cell) {
        const int column = cell % grid.columns();
        const inarow::Piece piece = grid.at(cell / grid.columns(), column);
        std::printf("[%c]%s", inarow::symbol(piece), column + 1 == grid.columns() ? "\n" : "");
    }
    for (int label = 1; label <= grid.columns(); ++label) std::printf("%2d ", label);
    std::putchar('\n');
}
