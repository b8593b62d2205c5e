/// @file
/// The `perfect` player: the book, then the solver.
#pragma once

#include <memory>

#include <inarow/players/budget.hpp>

#include "games/engine/player.hpp"

namespace inarow {

/// Its note says when it could not solve the position and, if it is to `explain`, what it proved.
std::unique_ptr<Player> make_perfect_player(const Rules& rules, const Budget& budget,
                                            std::uint64_t seed, bool explain = false);

}  // namespace inarow
