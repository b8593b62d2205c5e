/// @file
/// What a computer player is, and the simplest one.
#pragma once

#include <concepts>
#include <cstdint>
#include <utility>

#include <inarow/game.hpp>
#include <inarow/playout.hpp>

namespace inarow {

/// `choose(position)` returns a legal move for a game that is not over.
template <typename Type, typename Game>
concept PlayerOf = GameType<Game> && requires(Type player, const PositionOf<Game> position) {
    { player.choose(position) } -> std::same_as<Move>;
};

/// Plays any legal move.
template <GameType Game>
class RandomPlayer {
public:
    RandomPlayer(Game game, std::uint64_t seed) : game_(std::move(game)), random_(seed) {}

    Move choose(const PositionOf<Game>& position) { return random_move(game_, position, random_); }

private:
    Game game_;
    Random random_;
};

}  // namespace inarow
