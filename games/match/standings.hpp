/// @file
/// The table at the end of a match.
#pragma once

#include <span>
#include <vector>

#include "games/match/match.hpp"

namespace inarow::match {

/// One row of the table.
struct Standing {
    std::size_t entry = 0;
    std::size_t rank = 0;  ///< From 1. Equal points share a rank.
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int forfeits = 0;  ///< These are among the losses.
    double rating = 0;
    double margin = 0;        ///< See Ratings.
    bool clear_lead = false;  ///< Whether its lead over the next row is more than luck explains.

    double points() const { return wins + draws / 2.0; }
    double share() const { return points() / (wins + draws + losses); }
};

/// The standings, best first, of a round robin among `entries` players.
std::vector<Standing> standings_of(std::size_t entries, std::span<const Played> games);

/// How many games are, move for move, an earlier one between the same players.
std::size_t count_repeats(std::span<const Played> games);

/// A whole match.
struct Results {
    Terms terms;
    Field field;
    std::vector<Played> games;
    std::vector<Standing> standings;

    const std::string& name(std::size_t entry) const { return field.entries[entry].name; }
};

}  // namespace inarow::match
