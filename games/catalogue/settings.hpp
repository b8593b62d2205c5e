/// @file
/// What follows the colon in `search:time=200ms`.
#pragma once

#include <optional>
#include <string_view>

#include <inarow/players/budget.hpp>

namespace inarow {

/// A thinking player's limits.
struct PlayerSettings {
    Budget budget;
    std::optional<int> depth;
};

/// Reads `time=200ms,nodes=5000,depth=4`, or `usual` if the text is empty. Throws an Error that
/// names a bad setting.
PlayerSettings read_player_settings(std::string_view text, std::string_view usual, bool has_depth);

}  // namespace inarow
