/// @file
/// The strong player for every variant.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <inarow/players/alpha_beta.hpp>
#include <inarow/players/sensible.hpp>
#include <inarow/solver/options.hpp>

namespace inarow {

/// A Solver, or anything that answers like one.
template <typename Type, typename Game>
concept OracleOf = GameType<Game> && requires(Type oracle, const PositionOf<Game> position) {
    { oracle.solve(position, SolveRequest{}) } -> std::same_as<Bounds>;
    { oracle.nodes() } -> std::same_as<std::uint64_t>;
};

/// Asks an oracle, at the expense of `meter`, until `percent` of it has gone.
template <GameType Game, OracleOf<Game> Oracle>
Bounds consult(Oracle& oracle, const PositionOf<Game>& position, SolveRequest request, Meter& meter,
               int percent) {
    const std::uint64_t before = oracle.nodes();
    request.carry_on = [&, more = std::move(request.carry_on)](const SolverProgress& now) {
        Meter so_far = meter;  // a copy, since the oracle's threads all call this
        so_far.count(now.nodes - before);
        return !so_far.spent(percent) && (!more || more(now));
    };
    const Bounds bounds = oracle.solve(position, request);
    meter.count(oracle.nodes() - before);
    return bounds;
}

/// Whether a proof is likely enough, in a second or so, to be worth trying for.
template <GameType Game>
bool worth_solving(const Game& game, const PositionOf<Game>& position) {
    const int empty = count_bits(game.all() ^ position.occupied());
    if (game.pops()) return false;
    if (!game.has_gravity()) return empty <= (game.misere() ? 16 : 25);
    return empty <= (game.plain() && !game.misere() ? 38 : 28);
}

/// Ranks the moves by alpha-beta and then, where a proof is in reach, has the solver vet them.
///
/// @code
/// SearchPlayer player(game, Solver<ConnectFour>(game, {.threads = 1}), {.time = 200ms}, seed);
/// @endcode
template <GameType Game, OracleOf<Game> Oracle>
class SearchPlayer {
public:
    /// With a `depth`, it looks no further ahead than that, forced moves aside, and proves nothing.
    SearchPlayer(const Game& game, Oracle oracle, const Budget& budget, std::uint64_t seed,
                 std::optional<int> depth = {})
        : game_(game),
          oracle_(std::move(oracle)),
          alpha_beta_(game),
          budget_(budget),
          random_(seed),
          depth_(depth) {}

    Move choose(const PositionOf<Game>& position) {
        Meter meter(budget_);
        std::vector<Move> moves = sensible_moves(game_, position, random_);
        if (moves.size() == 1) return moves[0];
        const bool vet = !depth_ && worth_solving(game_, position);
        const bool wins =
            alpha_beta_.rank(position, moves, meter, vet ? 15 : 100, depth_.value_or(100));
        return vet && !wins ? first_sound(position, moves, meter) : moves[0];
    }

    Oracle& oracle() { return oracle_; }
    void set_budget(const Budget& budget) { budget_ = budget; }

private:
    // The first move that is proven to win, else to draw, else that is not proven to lose.
    Move first_sound(const PositionOf<Game>& position, const std::vector<Move>& moves,
                     Meter& meter) {
        std::optional<Move> draws;
        for (const Move move : moves) {
            const auto next = game_.play(position, move);
            if (!draws) {
                const Bounds theirs = consult<Game>(oracle_, next, {.at_least = 1}, meter, 100);
                if (theirs.lower >= 1) continue;
                if (theirs.upper >= 1) return move;  // out of time
                draws = move;
            }
            const Bounds theirs = consult<Game>(oracle_, next, {.at_least = 0}, meter, 100);
            if (theirs.upper < 0) return move;
            if (theirs.lower < 0) break;  // out of time
        }
        return draws.value_or(moves[0]);
    }

    Game game_;
    Oracle oracle_;
    AlphaBeta<Game> alpha_beta_;
    Budget budget_;
    Random random_;
    std::optional<int> depth_;
};

}  // namespace inarow
