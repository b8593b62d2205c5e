#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// Sets every cell to Piece::none.
void clear(Grid& grid) {
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            grid.set(row, column, Piece::none);
        }
    }
}

// Prints one line for each row, top row first, and then the column labels: 1 2 3 and so on.
void display(const Grid& grid) {
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            std::cout << symbol(grid.at(row, column)) << ' ';
        }
        std::cout << '\n';
    }
    for (int column = 0; column < grid.columns(); ++column) {
        std::cout << column + 1 << ' ';
    }
    std::cout << '\n';
}

// Your own test, for `inarow-lab run`. Change it as you like: the checks ignore it.
int main() {
    Grid grid(3, 4);
    grid.set(2, 0, Piece::x);
    grid.set(0, 3, Piece::o);
    std::cout << "With two pieces:\n";
    display(grid);

    clear(grid);
    std::cout << "Cleared:\n";
    display(grid);
}
