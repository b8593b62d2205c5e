/// @file
/// A framework player behind the Player interface.
#pragma once

#include <memory>
#include <utility>

#include <inarow/players/player.hpp>

#include "games/engine/player.hpp"

namespace inarow {

/// Wraps a player of `game`.
template <GameType Game, PlayerOf<Game> Typed>
std::unique_ptr<Player> erase_player(const Game& /*game*/, Typed typed) {
    class Erased final : public Player {
    public:
        explicit Erased(Typed inner) : inner_(std::move(inner)) {}

        Choice choose(const AnyPosition& position) override {
            return {inner_.choose(position.as<typename Game::Bits>()), {}};
        }

    private:
        Typed inner_;
    };
    return std::make_unique<Erased>(std::move(typed));
}

}  // namespace inarow
