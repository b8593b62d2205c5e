/// @file
/// The player that takes the quickest win or the slowest loss.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <inarow/players/search.hpp>

namespace inarow {

/// A move, with the exact score of the position if the move is proven to keep it.
struct Verdict {
    Move move{};
    std::optional<int> score;
};

/// The exact score of an unfinished position and a move that keeps it, unless `percent` of the
/// budget goes first. Of equal moves it prefers the earlier in `moves`, if that is as quick to
/// prove.
template <GameType Game, OracleOf<Game> Oracle>
std::optional<Verdict> prove_best_move(const Game& game, Oracle& oracle,
                                       const PositionOf<Game>& position, std::vector<Move> moves,
                                       Meter& meter, int percent = 100) {
    const Bounds bounds = consult<Game>(oracle, position, {}, meter, percent);
    if (!bounds.exact() || (game.pops() && bounds.lower == 0)) return std::nullopt;
    const int target = bounds.lower;
    // The table holds the proof for one of the moves, so short tries at each find it soonest.
    for (std::uint64_t effort = 2048; !moves.empty() && !meter.spent(percent); effort *= 8) {
        for (auto move = moves.begin(); move != moves.end();) {
            const std::uint64_t limit = oracle.nodes() + effort;
            const SolveRequest request{
                .at_least = 1 - target,
                .played = 1,
                .carry_on = [limit](const SolverProgress& now) { return now.nodes < limit; }};
            const Bounds ours =
                -consult<Game>(oracle, game.play(position, *move), request, meter, percent);
            if (ours.lower >= target) return Verdict{*move, target};
            move = ours.upper < target ? moves.erase(move) : move + 1;
        }
    }
    return std::nullopt;
}

/// Plays a proven best move if it can find one in its time, else SearchPlayer's.
template <GameType Game, OracleOf<Game> Oracle>
class PerfectPlayer {
public:
    PerfectPlayer(const Game& game, Oracle oracle, const Budget& budget, std::uint64_t seed)
        : priority_(game), search_(game, std::move(oracle), budget, seed), budget_(budget) {}

    Verdict judge(const PositionOf<Game>& position) {
        const Game& game = priority_.game();
        const auto ranked = priority_.ranked(position);
        // On a board far out of reach only a quick win can be proven, so the search gets the time.
        const bool far =
            count_bits(game.all() ^ position.occupied()) > (game.has_gravity() ? 56 : 36);
        const int percent = far ? 5 : 85;
        Meter meter(budget_);
        if (const auto verdict = prove_best_move(game, search_.oracle(), position,
                                                 {ranked.begin(), ranked.end()}, meter, percent)) {
            return *verdict;
        }
        Budget rest = budget_;
        if (rest.time) *rest.time = *rest.time * 15 / 100;
        if (rest.nodes) *rest.nodes = *rest.nodes * 15 / 100;
        search_.set_budget(rest);
        return {search_.choose(position), std::nullopt};
    }

    Move choose(const PositionOf<Game>& position) { return judge(position).move; }

private:
    PriorityPlayer<Game> priority_;
    SearchPlayer<Game, Oracle> search_;
    Budget budget_;
};

}  // namespace inarow
