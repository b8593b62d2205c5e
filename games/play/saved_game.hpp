/// @file
/// The saved-game format, which docs/formats.md describes.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "games/engine/any.hpp"

namespace inarow {

/// All that is needed to carry on a game.
struct SavedGame {
    Rules rules;
    std::string board;  ///< The starting position, if it was not the empty board.
    std::string moves;
    std::array<std::string, 2> players{"human", "blocker"};  ///< X, then O.

    /// Replays the game. Throws an Error if its board or moves are not legal.
    AnyRecord replay(const AnyGame& game) const;
};

/// The state of a game, for saving.
SavedGame saved_game(const AnyRecord& record, const std::array<std::string, 2>& players);

std::string write_saved_game(const SavedGame& game);

/// Throws an Error that names what is wrong with the text.
SavedGame read_saved_game(std::string_view text);

}  // namespace inarow
