/// @file
/// The players that search, for any rules.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <inarow/players/budget.hpp>
#include <inarow/players/perfect.hpp>

#include "games/engine/player.hpp"

namespace inarow {

std::unique_ptr<Player> make_search_player(const Rules& rules, const Budget& budget,
                                           std::uint64_t seed, std::optional<int> depth);

std::unique_ptr<Player> make_mcts_player(const Rules& rules, const Budget& budget,
                                         std::uint64_t seed);

/// PerfectPlayer::judge(), with no book.
std::function<Verdict(const AnyPosition&)> make_judge(const Rules& rules, const Budget& budget,
                                                      std::uint64_t seed,
                                                      const SolverOptions& options);

}  // namespace inarow
