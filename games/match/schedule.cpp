#include "games/match/schedule.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <fmt/format.h>

#include <inarow/support/random.hpp>

#include "games/base/fingerprint.hpp"

namespace inarow::match {
namespace {

void add_pair(std::vector<Fixture>& fixtures, std::span<const Entry> entries, std::size_t x,
              std::size_t o, const Terms& terms, std::size_t openings) {
    if (entries[x].name > entries[o].name) std::swap(x, o);
    const std::string names = fingerprint({entries[x].name, entries[o].name});
    const std::uint64_t pair = scramble(std::stoull(names, nullptr, 16) + scramble(terms.seed));
    if (scramble(pair) % 2 == 0) std::swap(x, o);  // an odd game out must not go by the alphabet
    for (std::size_t game = 0; game < terms.games_per_pair; ++game) {
        fixtures.push_back({x, o, (pair % openings + game / 2) % openings, scramble(pair + game)});
        std::swap(x, o);
    }
}

}  // namespace

void require_playable_size(std::size_t entries, const Terms& terms) {
    const std::size_t games = entries * (entries - 1) / 2 * terms.games_per_pair;
    if (games <= max_games) return;
    throw Error(fmt::format("{} players with {} games a pair is {} games, and the limit is {}",
                            entries, terms.games_per_pair, games, max_games));
}

std::vector<Fixture> schedule(std::span<const Entry> entries, const Terms& terms,
                              std::size_t openings) {
    require_playable_size(entries.size(), terms);
    std::vector<Fixture> fixtures;
    for (std::size_t first = 0; first < entries.size(); first += entries_at_a_time) {
        for (std::size_t visitor = first + 1; visitor < entries.size(); ++visitor) {
            const std::size_t end = std::min(visitor, first + entries_at_a_time);
            for (std::size_t home = first; home < end; ++home) {
                add_pair(fixtures, entries, home, visitor, terms, openings);
            }
        }
    }
    return fixtures;
}

}  // namespace inarow::match
