/// @file
/// The book and the solver together, scoring positions or each of their moves.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "games/analysis/book.hpp"
#include "games/analysis/wording.hpp"
#include "games/engine/solving.hpp"

namespace inarow {

/// What is known about one position.
struct Analysis {
    struct Option {
        Move move;
        Bounds bounds;  ///< For the player who makes it.
    };

    Bounds bounds;
    std::vector<Option> options;  ///< Every legal move, if they were asked for.
};

/// Solves positions of one game, keeping its table between them.
class Analyst {
public:
    Analyst(const Rules& rules, const SolverOptions& options, bool use_book = true);

    const AnyGame& game() const { return game_; }
    ScoreWords words(const AnyPosition& position) const {
        return {game_.rules(), moves_left(game_, position, options_)};
    }

    /// Calls `deliver(index, analysis)` in order. If the request stops the work, the positions that
    /// were not begun get no call.
    void analyse(std::span<const AnyPosition> positions, bool every_move, SolveRequest request,
                 const std::function<void(std::size_t, const Analysis&)>& deliver);

    /// The same for one position.
    Analysis analyse(const AnyPosition& position, bool every_move, const SolveRequest& request);

private:
    AnyGame game_;
    SolverOptions options_;
    bool use_book_;
    AnySolver solver_;
};

}  // namespace inarow
