/// @file
/// The exact solver.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>

#include <inarow/game.hpp>
#include <inarow/solver/general_knowledge.hpp>
#include <inarow/solver/gravity_knowledge.hpp>
#include <inarow/solver/team.hpp>

namespace inarow {

/// Finds exact scores (see score.hpp), with the knowledge that `Policy` has of the game.
template <GameType Game, solving::Knowledge Policy>
class SolverWith {
public:
    using Position = PositionOf<Game>;

    /// Takes the index of a position and its result.
    using Deliver = std::function<void(std::size_t, Bounds)>;

    explicit SolverWith(const Game& game, const SolverOptions& options = {})
        : SolverWith(game, options, Policy(game)) {}

    SolverWith(const Game& game, const SolverOptions& options, const Policy& policy)
        : game_(game),
          options_(options),
          team_(std::make_unique<solving::Team<Policy>>(policy, options)) {}

    /// The score of one position. The bounds are exact unless `request` stops the search sooner.
    /// In pop-out, 0 means that neither side can force a win within the depth.
    Bounds solve(const Position& position, const SolveRequest& request = {}) {
        Bounds result;
        solve_each({&position, 1}, request, [&](std::size_t, Bounds bounds) { result = bounds; });
        return result;
    }

    /// Solves many positions on all the threads. `deliver` gets the results in order. If the work
    /// is stopped, it gets those that were begun.
    void solve_each(std::span<const Position> positions, const SolveRequest& request,
                    const Deliver& deliver) {
        const auto enter = [&](std::size_t index,
                               Bounds& bounds) -> std::optional<typename Policy::Node> {
            const Position& position = positions[index];
            const int left =
                moves_left(game_, position, options_) - (game_.pops() ? request.played : 0);
            if (!position.over() && left > 0) return team_->policy().enter(position, left, bounds);
            const int won = position.winner() == Piece::none ? 0 : win_score(left, 0);
            const int score = position.winner() == position.to_move() ? won : -won;
            bounds = {score, score};
            return std::nullopt;
        };
        team_->solve(positions.size(), enter, request, deliver);
    }

    /// The nodes expanded so far. With one thread it is the same on every run and machine.
    std::uint64_t nodes() const { return team_->nodes(); }

private:
    Game game_;
    SolverOptions options_;
    std::unique_ptr<solving::Team<Policy>> team_;
};

namespace solving {

/// Whether a game's type alone shows that GravityKnowledge serves it.
template <GameType Game>
inline constexpr bool has_tuned_path = false;

template <SizePolicy SizeP, LengthPolicy LengthP, LineFinder CheckP>
inline constexpr bool has_tuned_path<Game<SizeP, LengthP, Gravity, CheckP, Flat, Normal>> =
    SizeP::capacity <= 2 * word_bits && !GridCheck<CheckP>;

}  // namespace solving

/// The solver for a game. Flat boards with Gravity, of up to 128 bits, take the tuned path.
///
/// @code
/// using ConnectFour = Game<Size<7, 6>, Connect<4>, Gravity>;
/// const ConnectFour game;
/// Solver<ConnectFour> solver(game);
/// const int score = solver.solve(position_after(game, "4455")).lower;  // 18
/// @endcode
template <GameType Game>
using Solver =
    SolverWith<Game,
               std::conditional_t<solving::has_tuned_path<Game>, solving::GravityKnowledge<Game>,
                                  solving::GeneralKnowledge<Game>>>;

}  // namespace inarow
