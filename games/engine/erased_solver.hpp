/// @file
/// A framework solver behind AnySolver. Its instantiations are spread over files that compile at
/// the same time.
#pragma once

#include <vector>

#include <inarow/solver/solver.hpp>

#include "games/engine/solving.hpp"

namespace inarow {

/// Wraps the solver of `game`.
template <GameType Game>
std::unique_ptr<AnySolver::Typed> erase_solver(const Game& game, const SolverOptions& options) {
    class Erased final : public AnySolver::Typed {
    public:
        Erased(const Game& typed, const SolverOptions& given) : solver_(typed, given) {}

        void solve_each(std::span<const AnyPosition> positions, const SolveRequest& request,
                        const AnySolver::Deliver& deliver) override {
            std::vector<PositionOf<Game>> narrow;
            narrow.reserve(positions.size());
            for (const AnyPosition& position : positions)
                narrow.push_back(position.as<typename Game::Bits>());
            solver_.solve_each(narrow, request, deliver);
        }

        std::uint64_t nodes() const override { return solver_.nodes(); }

    private:
        Solver<Game> solver_;
    };
    return std::make_unique<Erased>(game, options);
}

/// The solver for a flat board with gravity, a normal goal and at most 128 bits.
std::unique_ptr<AnySolver::Typed> make_tuned_solver(const Rules& rules,
                                                    const SolverOptions& options);

}  // namespace inarow
