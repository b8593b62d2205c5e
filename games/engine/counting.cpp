#include "games/engine/counting.hpp"

#include <chrono>

#include <inarow/count.hpp>

#include "games/engine/visit.hpp"

namespace inarow {

LoopResult run_loop(const AnyGame& game, const AnyPosition& start, const Loop& loop) {
    const auto began = std::chrono::steady_clock::now();
    const auto depth = static_cast<int>(loop.size);
    LoopResult result;
    if (loop.kind == Loop::Kind::positions) {  // bound by memory, so a fixed size gains nothing
        result.count = visit_by_size(game, [&](const auto& typed) {
            return count_positions(typed, narrow(typed, start), depth);
        });
    } else {
        visit_game(game, [&](const auto& typed) {
            if (loop.kind == Loop::Kind::sequences) {
                result.count = count_sequences(typed, narrow(typed, start), depth);
            } else {
                result.tally = random_games(typed, narrow(typed, start), loop.size, loop.seed);
            }
        });
    }
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return result;
}

}  // namespace inarow
