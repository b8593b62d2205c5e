/// @file
/// An analysis, for a file or for a person.
#pragma once

#include <string>

#include "games/analysis/analyst.hpp"
#include "games/ui/style.hpp"

namespace inarow {

/// What follows the moves on a line of `inarow solve`.
std::string scores_line(const Analyst& analyst, const AnyPosition& position,
                        const Analysis& analysis, bool every_move, bool weak);

/// The board with each move's result over it or on it, and a sentence on the whole.
std::string draw_analysis(const Analyst& analyst, const AnyRecord& record, const Analysis& analysis,
                          const Style& style);

}  // namespace inarow
