#include "games/match/standings.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string_view>
#include <tuple>

#include "games/match/ratings.hpp"

namespace inarow::match {

std::vector<Standing> standings_of(std::size_t entries, std::span<const Played> games) {
    std::vector<Standing> table(entries);
    PointsTable points(entries, std::vector<double>(entries));
    for (const Played& game : games) {
        if (game.winner == Piece::none) {
            ++table[game.x].draws;
            ++table[game.o].draws;
            points[game.x][game.o] += 0.5;
            points[game.o][game.x] += 0.5;
        } else {
            ++table[game.winning_entry()].wins;
            ++table[game.losing_entry()].losses;
            if (!game.forfeit.empty()) ++table[game.losing_entry()].forfeits;
            points[game.winning_entry()][game.losing_entry()] += 1;
        }
    }

    const Ratings ratings(points);
    for (std::size_t entry = 0; entry < entries; ++entry) {
        table[entry].entry = entry;
        table[entry].rating = ratings.rating(entry);
        table[entry].margin = ratings.margin(entry);
    }
    // When all have played all equally often, points and ratings give the same order.
    std::ranges::stable_sort(table, std::greater{}, &Standing::points);
    table[0].rank = 1;
    for (std::size_t row = 1; row < entries; ++row) {
        Standing& above = table[row - 1];
        Standing& below = table[row];
        below.rank = below.points() == above.points() ? above.rank : row + 1;
        above.clear_lead = above.rating - below.rating > ratings.margin(above.entry, below.entry);
    }
    return table;
}

std::size_t count_repeats(std::span<const Played> games) {
    std::set<std::tuple<std::size_t, std::size_t, std::string_view>> different;
    for (const Played& game : games) different.emplace(game.x, game.o, game.moves);
    return games.size() - different.size();
}

}  // namespace inarow::match
