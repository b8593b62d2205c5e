/// @file
/// The moves that a thinking player need consider at all.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include <inarow/players/blocker.hpp>
#include <inarow/support/random.hpp>

namespace inarow {

/// A win in one, alone; else the safe moves, shuffled; else the blocker's last stand. A player that
/// chooses among these misses no win and no needed block, however small its budget.
template <GameType Game>
std::vector<Move> sensible_moves(const Game& game, const PositionOf<Game>& position,
                                 Random& random) {
    if (const auto win = winning_move(game, position)) return {*win};
    std::vector<Move> moves;
    for (const Move move : game.moves(position)) {
        if (!is_safe(game, position, move)) continue;
        moves.push_back(move);
        std::swap(moves.back(),
                  moves[static_cast<std::size_t>(random.below(static_cast<int>(moves.size())))]);
    }
    if (moves.empty()) moves.push_back(BlockerPlayer<Game>(game).choose(position));
    return moves;
}

}  // namespace inarow
