// Choosing types for a board.
#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// First try: a cell is a number. But is 0 empty, or the first player?
// And nothing stops a cell from holding 42.
void cells_as_numbers() {
    int cell = 42;
    std::cout << "As a number, a cell can hold " << cell << ", which means nothing.\n";
}

// Better: a type with just three values, each with a name. `Piece cell = 42;` does not compile.
void cells_as_pieces() {
    Piece cell = Piece::x;
    std::cout << "As a Piece, it holds " << symbol(cell) << ", " << symbol(Piece::o) << " or "
              << symbol(Piece::none) << " and nothing else.\n";
}

// A board could be an array, `Piece cells[3][4]`. But an array does not know its own size, and
// reading past its end gives rubbish. A Grid knows its size, and reports a cell that is not there.
void a_small_grid() {
    Grid grid(3, 4);           // 3 rows, 4 columns
    grid.set(2, 0, Piece::x);  // the bottom left
    grid.set(0, 3, Piece::o);  // the top right

    std::cout << "\nThis grid has " << grid.rows() << " rows and " << grid.columns()
              << " columns:\n";
    // Typed out by hand, so it is right for this one grid only. Your display will do better.
    std::cout << ". . . O\n. . . .\nX . . .\n1 2 3 4\n\n";

    for (int row = 0; row < grid.rows(); ++row) {
        std::cout << "grid.at(" << row << ", 0) is " << symbol(grid.at(row, 0)) << '\n';
    }
}

int main() {
    cells_as_numbers();
    cells_as_pieces();
    a_small_grid();
}
