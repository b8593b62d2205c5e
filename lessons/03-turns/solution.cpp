#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// The player whose turn comes after `player`'s.
Piece next_player(Piece player) {
    if (player == Piece::x) return Piece::o;
    return Piece::x;
}

// Asks until the player types a column that has room. They count from 1, and the result from 0.
// Returns -1 if the input ends.
int read_column(const Grid& grid) {
    while (true) {
        std::cout << "Column: ";
        int typed = 0;
        if (std::cin >> typed) {
            if (typed < 1 || typed > grid.columns()) {
                std::cout << "The columns are 1 to " << grid.columns() << ".\n";
            } else if (grid.at(0, typed - 1) != Piece::none) {
                std::cout << "That column is full.\n";
            } else {
                return typed - 1;
            }
        } else if (std::cin.eof()) {
            return -1;
        } else {
            std::cin.clear();
            std::cin.ignore(10000, '\n');
            std::cout << "Please type a number.\n";
        }
    }
}

// Your own test, for `inarow-lab run`. Change it as you like: the checks ignore it.
int main() {
    Grid grid;
    Piece player = Piece::x;
    for (int turn = 0; turn < 3; ++turn) {
        std::cout << symbol(player) << " to move.\n";
        int column = read_column(grid);
        std::cout << "read_column returned " << column << ".\n";
        player = next_player(player);
    }
}
