/// @file
/// Playing the games of a match.
#pragma once

#include <span>
#include <vector>

#include "games/match/match.hpp"

namespace inarow::match {

/// Plays every game of the schedule(), on `threads` threads, and shows progress.
///
/// Each game has fresh players and a seed of its own, so none depends on which thread played it.
/// With a `journal` file, each game is kept as it ends, and none that is there is played again.
/// Throws an Error if it is interrupted.
std::vector<Played> play_round_robin(std::span<const Entry> entries, const Terms& terms,
                                     std::size_t threads, const fs::path& journal = {});

}  // namespace inarow::match
