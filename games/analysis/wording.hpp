/// @file
/// Scores as text.
#pragma once

#include <string>

#include <inarow/solver/options.hpp>

namespace inarow {

/// Reads the scores of one position.
struct ScoreWords {
    Rules rules;
    int left = 0;  ///< See moves_left().

    /// For a line of `inarow solve`: `4`, `-2..3` for bounds, or in pop-out `win 7` and the like.
    std::string for_file(Bounds bounds, bool weak) const;

    /// For a person: "wins in 7", "draws", "wins or draws". Moves by both players are counted.
    std::string for_person(Bounds bounds) const;

    /// The same in four columns at most: `W7`, `L12`, `=`, `?`.
    std::string brief(Bounds bounds) const;
};

}  // namespace inarow
