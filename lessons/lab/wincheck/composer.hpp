/// @file
/// Making up legal games that end in a wanted position.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <inarow/support/random.hpp>

#include "lessons/lab/wincheck/scene.hpp"

namespace inarow::lab {

/// The position that a game should end in. Cells that it does not mention may hold anything.
struct Pattern {
    Piece piece = Piece::x;  ///< Who makes the last move.
    Cell last;
    std::vector<std::pair<Cell, Contents>> cells;  ///< Those off the board are ignored.
    int lines = 0;         ///< In how many directions the last move makes a line.
    bool crowded = false;  ///< Put off the last move for as long as possible.

    void add(const Cells& more, Contents contents) {
        for (const Cell cell : more) cells.emplace_back(cell, contents);
    }
};

/// Plays seeded games on one board. Nobody has a line before a game's last move.
class Composer {
public:
    Composer(const Rules& rules, Random& random);

    /// A game that ends in the pattern, if one of so many attempts finds it. It is short, because
    /// each player fills the cells that the pattern needs before any other.
    std::optional<Cells> compose(const Pattern& pattern, int attempts);

    /// A random game to its end. Reluctant players make a line only when they have no other move.
    Cells random_game(bool reluctant);

private:
    Contents& allowed(Cell cell);
    bool prepare(const Pattern& pattern);
    bool attempt(const Pattern& pattern);
    bool play_quietly(Contents mover, bool needed);
    void play(std::size_t open_index);
    void clear();

    Random& random_;
    Grid grid_;
    Cells first_open_;
    Cells open_;  // the cells that may be played now
    Cells moves_;
    std::vector<Contents> allowed_;  // for each cell, before the last move
    int needed_ = 0;                 // how many cells may not stay empty
};

}  // namespace inarow::lab
