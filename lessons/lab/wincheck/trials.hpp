/// @file
/// The games that a `has_won` is tried on.
#pragma once

#include <cstdint>
#include <vector>

#include "lessons/lab/wincheck/scene.hpp"

namespace inarow::lab {

/// What a trial is there to test.
enum class Topic {
    whole_games,
    horizontal,
    vertical,
    descending,
    ascending,
    long_lines,
    near_misses
};

/// A legal game, whose last move is the one to judge.
struct Trial {
    Cells moves;
    Topic topic = Topic::whole_games;
    bool wins = false;
};

/// How many games to make of each kind. Finding a mistake takes fewer than naming it.
enum class Depth { light, thorough };

/// The trials for one board, by topic and then shortest first. They are made on first use and last
/// as long as the program. Any thread may ask.
const std::vector<Trial>& trials_for(const Rules& rules, std::uint64_t seed, Depth depth);

}  // namespace inarow::lab
