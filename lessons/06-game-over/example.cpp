// Ending a smaller game, and three ways to pass a grid.
#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// Players take one stick each in turn. Whoever takes the last one wins.
// This version names the winner after the turn has passed.
Piece sticks_wrong(int sticks) {
    Piece player = Piece::x;
    while (sticks > 0) {
        --sticks;
        player = opponent(player);
    }
    return player;
}

// This version asks whether the game is over while `player` is still the one who moved.
Piece sticks_right(int sticks) {
    Piece player = Piece::x;
    while (true) {
        --sticks;
        if (sticks == 0) return player;
        player = opponent(player);
    }
}

void mark_a_copy(Grid grid) {
    grid.set(0, 0, Piece::x);
}

void mark_the_original(Grid& grid) {
    grid.set(0, 0, Piece::x);
}

// Try adding a grid.set here: the compiler refuses it.
char corner(const Grid& grid) {
    return symbol(grid.at(0, 0));
}

int main() {
    std::cout << "Three sticks: X takes one, O takes one, X takes the last.\n";
    std::cout << "sticks_wrong says " << symbol(sticks_wrong(3)) << " wins.\n";
    std::cout << "sticks_right says " << symbol(sticks_right(3)) << " wins.\n\n";

    Grid grid;
    mark_a_copy(grid);
    std::cout << "After mark_a_copy, the corner is " << corner(grid) << '\n';
    mark_the_original(grid);
    std::cout << "After mark_the_original, the corner is " << corner(grid) << '\n';
}
