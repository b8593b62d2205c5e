#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// A copy of the grid with one more piece on it.
Grid with_piece(Grid grid, int row, int column, Piece piece) {
    grid.set(row, column, piece);
    return grid;
}

void show(const char* title, const Grid& grid) {
    std::cout << title;
    for (int row = 0; row < grid.rows(); ++row) {
        std::cout << "  ";
        for (int column = 0; column < grid.columns(); ++column) {
            std::cout << symbol(grid.at(row, column));
        }
    }
    std::cout << '\n';
}

int main() {
    Grid grid(3, 3, 3, false);
    grid.set(0, 0, Piece::x);
    grid.set(1, 1, Piece::o);
    grid.set(2, 2, Piece::x);

    const Grid next = with_piece(grid, 0, 2, Piece::o);
    const Grid later = with_piece(next, 2, 0, Piece::x);
    show("grid ", grid);
    show("next ", next);
    show("later", later);
}
