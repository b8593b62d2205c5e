#include <iomanip>
#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;

// How many lines of the empty board pass through a cell.
int priority(const Grid& grid, int row, int column) {
    int lines = 0;
    for (const inarow::Direction way : inarow::line_directions) {
        for (int behind = 0; behind < grid.connect(); ++behind) {
            const int ahead = grid.connect() - 1 - behind;
            if (grid.contains(row - behind * way.rows, column - behind * way.columns) &&
                grid.contains(row + ahead * way.rows, column + ahead * way.columns)) {
                ++lines;
            }
        }
    }
    return lines;
}

void show_priorities(const Grid& grid) {
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            std::cout << std::setw(3) << priority(grid, row, column);
        }
        std::cout << '\n';
    }
}

int main() {
    std::cout << "Tic-tac-toe\n";
    show_priorities(Grid(3, 3, 3));
    std::cout << "Connect Four\n";
    show_priorities(Grid(6, 7, 4));
}
