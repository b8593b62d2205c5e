// Three ways to find the row on which a piece would land. Each gives -1 for a full column.
#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// 1. A flag remembers why the loop stopped.
int with_a_flag(const Grid& grid, int column) {
    int row = grid.rows() - 1;
    bool full = false;
    while (!full && grid.at(row, column) != Piece::none) {
        if (row == 0) full = true;
        --row;
    }
    if (full) return -1;
    return row;
}

// 2. Once we know that the top cell is empty, the loop is sure to stop.
int top_cell_first(const Grid& grid, int column) {
    if (grid.at(0, column) != Piece::none) return -1;
    int row = grid.rows() - 1;
    while (grid.at(row, column) != Piece::none) --row;
    return row;
}

// 3. The loop has its own bound. If it runs out, there was no room.
int bounded_loop(const Grid& grid, int column) {
    for (int row = grid.rows() - 1; row >= 0; --row) {
        if (grid.at(row, column) == Piece::none) return row;
    }
    return -1;
}

void compare(const Grid& grid, int column) {
    std::cout << "column " << column << ": " << with_a_flag(grid, column) << ' '
              << top_cell_first(grid, column) << ' ' << bounded_loop(grid, column) << '\n';
}

int main() {
    Grid grid(3, 3);
    grid.set(0, 2, Piece::o);  // . . O
    grid.set(1, 2, Piece::x);  // . . X
    grid.set(2, 2, Piece::o);  // . X O
    grid.set(2, 1, Piece::x);

    compare(grid, 0);
    compare(grid, 1);
    compare(grid, 2);
    // Now try compare(grid, 9).
}
