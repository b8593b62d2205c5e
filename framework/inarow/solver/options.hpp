/// @file
/// What a Solver may use, and what it is asked.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory_resource>
#include <optional>

#include <inarow/game.hpp>
#include <inarow/solver/score.hpp>
#include <inarow/support/cpu.hpp>

namespace inarow {

/// The resources of a Solver.
struct SolverOptions {
    int threads = 0;  ///< 0 for one on each core.

    /// The most that the tables take. They start small, and grow only for work that needs it.
    /// A board of 64 bits needs 2 MB for each thread and 2 MB more, whatever this says.
    std::size_t memory_bytes = std::size_t{256} << 20U;

    /// Where the big table comes from. A resource that gives huge pages makes it faster.
    std::pmr::memory_resource* memory = std::pmr::new_delete_resource();

    Isa isa = Isa::avx512;  ///< The highest instructions to use, if the processor has them.
    int pop_out_depth =
        13;  ///< In pop-out, how many moves ahead to look for a win or loss: 1 to 1000.
};

/// How many more moves a game has room for: its empty cells or, in pop-out, the search's depth.
template <GameType Game>
int moves_left(const Game& game, const PositionOf<Game>& position, const SolverOptions& options) {
    return game.pops() ? options.pop_out_depth : count_bits(game.all() ^ position.occupied());
}

/// A long search, as it stands.
struct SolverProgress {
    std::size_t index = 0;  ///< Of the position.
    Bounds bounds;
    std::uint64_t nodes = 0;  ///< Since the Solver was made.
};

/// How far to take each position.
struct SolveRequest {
    bool weak = false;  ///< Stop once it is known who wins.

    /// Ask only whether the score is at least this.
    std::optional<int> at_least;

    /// Moves since the position whose score this one's is to be compared with. In pop-out the
    /// search is that much shallower, so that both look equally far.
    int played = 0;

    /// For each position. When it runs out, the result is what has been proven so far.
    std::optional<std::chrono::steady_clock::duration> time;

    /// Called every few thousand nodes, from any thread. Returning false stops all the work.
    std::function<bool(const SolverProgress&)> carry_on;
};

}  // namespace inarow
