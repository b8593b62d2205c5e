#include <inarow/players/fork.hpp>

#include "games/engine/erased_player.hpp"
#include "games/engine/visit.hpp"

namespace inarow {

std::unique_ptr<Player> make_simple_player(SimplePlayer kind, const Rules& rules,
                                           std::uint64_t seed) {
    return visit_by_size(AnyGame(rules), [&](const auto& game) {
        if (kind == SimplePlayer::random) return erase_player(game, RandomPlayer(game, seed));
        if (kind == SimplePlayer::priority) return erase_player(game, PriorityPlayer(game));
        if (kind == SimplePlayer::blocker) return erase_player(game, BlockerPlayer(game));
        return erase_player(game, ForkPlayer(game));
    });
}

int look_ahead(const AnyGame& game, const AnyPosition& position, int depth) {
    return visit_by_size(game, [&](const auto& typed) {
        return forced_result(typed, narrow(typed, position), depth);
    });
}

}  // namespace inarow
