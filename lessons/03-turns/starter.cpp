#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// The player whose turn comes after `player`'s.
Piece next_player(Piece player) {
    // TODO: this lets one player have every turn.
    return player;
}

// Asks until the player types a column that has room. They count from 1, and the result from 0.
// Returns -1 if the input ends.
int read_column(const Grid& grid) {
    // TODO: this believes whatever is typed.
    std::cout << "Column: ";
    int typed = 0;
    std::cin >> typed;
    return typed;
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
