// Positions for testing, tuning and racing the solver, from random play without blunders.
#pragma once

#include <vector>

#include <inarow/players/tactics.hpp>
#include <inarow/playout.hpp>

namespace inarow::test {

// `plies` random moves, none of which lets the opponent win at once.
template <typename Game>
std::vector<Move> random_opening(const Game& game, int plies, Random& random,
                                 PositionOf<Game>& position) {
    std::vector<Move> moves;
    for (position = game.start(); position.ply < plies;) {
        const Move move = random_move(game, position, random);
        if (!is_safe(game, position, move)) continue;
        position = game.play(position, move);
        moves.push_back(move);
        if (position.over() || is_trapped(game, position)) {
            position = game.start();
            moves.clear();
        }
    }
    return moves;
}

}  // namespace inarow::test
