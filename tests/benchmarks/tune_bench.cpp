// Tunes the solver's move order on positions that it generates, and prints the rows for
// framework/inarow/solver/ordering_weights.hpp.
//
//   tune-bench even|odd SECONDS [SEED]
//
// The method is SPSA: solve one position with every weight nudged up or down at random, solve it
// again with the opposite nudges, and step towards the side that took fewer nodes.

#include <algorithm>
#include <cmath>
#include <ctime>
#include <string>

#include <fmt/ranges.h>

#include <inarow/solver/solver.hpp>

#include "tests/support/random_positions.hpp"

namespace {

using namespace inarow;
using solving::ordering_features;
using Tuned = Game<AnySize<64>, Connect<4>, Gravity>;
using Weights = std::array<double, 6 * ordering_features>;

constexpr std::uint64_t most_nodes = 300'000;

// A feature that counts several lines needs a smaller nudge than one that is 0 or 1.
constexpr std::array<double, ordering_features> nudges{20, 20, 35, 35, 35, 8, 8, 15, 15, 7, 15, 4};

double nodes_to_solve(const Tuned& game, const Tuned::Position& position, const Weights& weights) {
    solving::OrderingWeights rounded{};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        for (auto& rows : rounded)
            rows[i / ordering_features][i % ordering_features] =
                static_cast<int>(std::lround(weights[i]));
    }
    Solver<Tuned> solver(game, {.threads = 1, .memory_bytes = 1U << 20U},
                         solving::GravityKnowledge(game, rounded));
    solver.solve(position,
                 {.carry_on = [](const SolverProgress& now) { return now.nodes < most_nodes; }});
    return static_cast<double>(solver.nodes());
}

void tuning_step(const Tuned& game, Weights& weights, double rate, Random& random) {
    Tuned::Position position;
    test::random_opening(game, game.rules().cells() - 25 - random.below(7), random, position);
    Weights nudge{};
    Weights up = weights;
    Weights down = weights;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        nudge[i] = nudges[i % ordering_features] * (random.below(2) == 0 ? 1 : -1);
        up[i] += nudge[i];
        down[i] -= nudge[i];
    }
    // The constant keeps trivial positions, which are many, from outvoting those that take time.
    const double gain = std::log((nodes_to_solve(game, position, down) + 5000) /
                                 (nodes_to_solve(game, position, up) + 5000));
    for (std::size_t i = 0; i < weights.size(); ++i)
        weights[i] += rate * std::clamp(gain, -1.0, 1.0) * nudge[i];
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 3) {
        fmt::print(stderr, "Usage: tune-bench even|odd SECONDS [SEED]\n");
        return 2;
    }
    const bool odd = std::string(argv[1]) == "odd";
    const std::array games{Tuned(odd ? Rules{9, 5} : Rules{7, 6}),
                           Tuned(odd ? Rules{6, 7} : Rules{7, 6})};
    Weights weights{};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] =
            solving::tuned_weights[odd ? 1 : 0][i / ordering_features][i % ordering_features];
    }
    Random random(argc > 3 ? std::stoull(argv[3]) : 1);
    const double budget = std::stod(argv[2]) * CLOCKS_PER_SEC;
    for (std::size_t step = 0; static_cast<double>(std::clock()) < budget; ++step) {
        const double rate = 0.06 * (1.05 - static_cast<double>(std::clock()) / budget);
        tuning_step(games[step % 2], weights, rate, random);
    }
    for (const auto* row = weights.begin(); row != weights.end(); row += ordering_features) {
        fmt::print("        {{{:.0f}}},\n", fmt::join(row, row + ordering_features, ", "));
    }
}
