/// @file
/// The results of a match, for a terminal, a script and a browser.
#pragma once

#include <string>

#include <inarow/grid.hpp>

#include "games/match/standings.hpp"
#include "games/ui/style.hpp"

namespace inarow::match {

/// The standings, what they do and do not show, and each player's first forfeit.
std::string results_text(const Results& results, const Style& style = {});

/// Everything, down to the moves of each game.
std::string results_json(const Results& results);

/// One self-contained page: the standings, the cross table and a replay of any game.
/// It is made to be shared, so it holds no player's code.
std::string results_page(const Results& results);

/// The board as a game ended.
Grid final_grid(const Rules& rules, const Played& game);

}  // namespace inarow::match
