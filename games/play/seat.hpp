/// @file
/// From what a user typed for a player, to the player.
#pragma once

#include <memory>

#include "games/catalogue/players.hpp"

namespace inarow {

/// The computer player that `name` asks for: a built-in one, or the user's own `choose_move` file,
/// which is trusted. Throws an Error for a bad name, settings or file. So does a file's move that
/// fails.
std::unique_ptr<Player> seat_player(const Rules& rules, std::string_view name, std::uint64_t seed);

}  // namespace inarow
