/// @file
/// The built-in computer players by name.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "games/engine/player.hpp"

namespace inarow {

/// What a player is made from.
struct PlayerSetup {
    Rules rules;
    std::uint64_t seed = 1;
    std::string_view settings;  ///< What follows the colon in `search:time=200ms`.
};

/// One line of `inarow list`.
struct PlayerKind {
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<Player> (*make)(const PlayerSetup&);
};

/// The built-in players.
std::span<const PlayerKind> player_kinds();

/// The built-in player that `name` or `name:settings` asks for. Throws an Error for a bad one.
std::unique_ptr<Player> make_player(const Rules& rules, std::string_view name, std::uint64_t seed);

}  // namespace inarow
