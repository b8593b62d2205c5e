#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// From the earlier lessons. A first line with a semicolon says that the function is elsewhere,
// so there is no need to copy yours in.
void display(const Grid& grid);
bool drop(Grid& grid, int column, Piece piece);
Piece next_player(Piece player);
int read_column(const Grid& grid);
bool has_won(const Grid& grid, Piece piece);

// Whether there is no room for another piece.
bool is_full(Grid grid) {
    // TODO: look at the top row, and stop copying the grid.
    return false;
}

// Plays one game on an empty grid. Returns the winner, or Piece::none if there is none.
Piece play_game(Grid& grid) {
    Piece player = Piece::x;
    while (true) {
        display(grid);
        std::cout << symbol(player) << " to move.\n";
        int column = read_column(grid);
        if (column == -1) return Piece::none;  // the players have left

        drop(grid, column, player);
        player = next_player(player);
        // TODO: the game never ends. Where do the tests for that belong?
    }
}
