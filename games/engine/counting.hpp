/// @file
/// The long loops behind `count` and `bench`.
#pragma once

#include <cstdint>

#include <inarow/playout.hpp>

#include "games/engine/any.hpp"

namespace inarow {

/// One loop to run.
struct Loop {
    enum class Kind { sequences, positions, random_games };

    Kind kind = Kind::sequences;
    std::uint64_t size = 0;  ///< The depth, or the number of games.
    std::uint64_t seed = 1;
};

/// What a Loop found, and what it cost.
struct LoopResult {
    std::uint64_t count = 0;  ///< Of sequences or positions.
    Tally tally;              ///< Of random games.
    double seconds = 0;
};

/// Runs a loop in the fastest instantiation for `game`.
LoopResult run_loop(const AnyGame& game, const AnyPosition& start, const Loop& loop);

}  // namespace inarow
