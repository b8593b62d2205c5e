#include "games/match/openings.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include <fmt/format.h>

#include <inarow/playout.hpp>

#include "games/engine/player.hpp"

namespace inarow::match {
namespace {

// Different pairs then mostly get different openings, however few games each plays.
constexpr std::size_t fewest_wanted = 64;
constexpr int longest_chosen = 10;
constexpr int most_misses_in_a_row = 200;
constexpr int look_ahead_leaves = 50'000;

// The forced result from X's side, as deep as is cheap.
int evident_result(const AnyGame& game, const AnyPosition& position) {
    int depth = 0;
    int choices = game.moves(position).size();
    const int most = game.rules().cells();
    for (int leaves = choices; choices > 0 && depth < most && leaves <= look_ahead_leaves;
         ++depth) {
        if (!game.has_gravity()) --choices;
        leaves *= choices;
    }
    if (most <= 9 && !game.pops()) depth = most;
    return (position.to_move() == Piece::x ? 1 : -1) * look_ahead(game, position, depth);
}

// Stones that are scattered over a large board would have no bearing on the game.
Move opening_move(const AnyGame& game, const AnyPosition& position, Random& random) {
    std::vector<Move> central;
    for (const Move move : game.moves(position)) {
        const Cell cell = game.cell_of(move);
        const int off_centre = std::max(std::abs(2 * cell.row - game.rows() + 1),
                                        std::abs(2 * cell.column - game.columns() + 1));
        if (move.kind == Move::Kind::place && (game.has_gravity() || off_centre <= 6)) {
            central.push_back(move);
        }
    }
    if (central.empty()) return random_move(game, position, random);
    return central[static_cast<std::size_t>(random.below(static_cast<int>(central.size())))];
}

std::string cells_of(const AnyGame& game, const AnyPosition& position) {
    std::string cells;
    for_each_bit(game.all(), [&](int square) {
        cells += symbol(game.board(position).at(game.cell_of(square)));
    });
    return cells;
}

std::vector<Opening> sample_openings(const AnyGame& game, int length, std::size_t wanted,
                                     std::uint64_t seed) {
    const int fair = evident_result(game, game.start());
    Random random(seed);
    std::set<std::string> seen;
    std::vector<Opening> openings;
    for (int misses = 0; openings.size() < wanted && misses < most_misses_in_a_row; ++misses) {
        AnyRecord record(game);
        while (!record.position().over() && record.position().ply < length) {
            record.play(opening_move(game, record.position(), random));
        }
        if (!record.position().over() && seen.insert(cells_of(game, record.position())).second &&
            evident_result(game, record.position()) == fair) {
            openings.push_back(record.moves());
            misses = 0;
        }
    }
    return openings;
}

}  // namespace

std::vector<Opening> choose_openings(const Terms& terms) {
    const AnyGame game(terms.rules);
    const std::size_t needed = (terms.games_per_pair + 1) / 2;
    const std::size_t wanted = std::max(needed, fewest_wanted);
    if (terms.opening_moves) {
        auto openings = sample_openings(game, *terms.opening_moves, wanted, terms.seed);
        if (!openings.empty()) return openings;
        throw Error(
            fmt::format("every opening of {} moves that was tried decides the game. Ask "
                        "for a shorter one.",
                        *terms.opening_moves));
    }
    std::vector<Opening> best;
    const int longest = std::min(longest_chosen, terms.rules.cells() / 3);
    for (int length = 2; length <= longest && best.size() < needed; ++length) {
        auto openings = sample_openings(game, length, wanted, terms.seed);
        if (openings.size() > best.size()) best = std::move(openings);
    }
    if (best.empty()) best.emplace_back();
    return best;
}

}  // namespace inarow::match
