/// @file
/// Varied starts, without which two players that never vary would play one game over and over.
#pragma once

#include <vector>

#include "games/engine/any.hpp"
#include "games/match/match.hpp"

namespace inarow::match {

using Opening = std::vector<Move>;

/// Random openings of one length, each to a different position. There is at least one and, where
/// the board allows, one for every two games of a pair. Without gravity they stay near the centre.
///
/// None gives away a result that a short search can see. On a board as small as tic-tac-toe's that
/// search reaches the end, so a perfect player loses no game there.
/// Throws an Error if Terms::opening_moves is set, and no such opening is that long.
std::vector<Opening> choose_openings(const Terms& terms);

}  // namespace inarow::match
