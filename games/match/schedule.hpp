/// @file
/// Who plays whom, from which opening and with which seed.
#pragma once

#include <span>
#include <vector>

#include "games/match/match.hpp"

namespace inarow::match {

/// A game that is to be played.
struct Fixture {
    std::size_t x = 0;
    std::size_t o = 0;
    std::size_t opening = 0;  ///< An index, below the number of openings.
    std::uint64_t seed = 0;
};

/// The schedule meets this many entries with all the others before it moves on to the next few, so
/// that a thread which keeps a few more than this running seldom has to start one.
inline constexpr std::size_t entries_at_a_time = 12;

/// Every pair's games, with each opening played twice and the colours swapped.
///
/// A pair's fixtures depend on their two names and the terms alone. So a late entry, or another
/// order of entries, changes nobody else's games. Throws an Error for over max_games.
std::vector<Fixture> schedule(std::span<const Entry> entries, const Terms& terms,
                              std::size_t openings);

/// Throws an Error if that many entries would play over max_games.
void require_playable_size(std::size_t entries, const Terms& terms);

}  // namespace inarow::match
