#include <inarow/players/mcts.hpp>

#include "games/engine/erased_player.hpp"
#include "games/engine/thinking.hpp"
#include "games/engine/visit.hpp"

namespace inarow {

std::unique_ptr<Player> make_mcts_player(const Rules& rules, const Budget& budget,
                                         std::uint64_t seed) {
    const auto make = [&](const auto& game) {
        return erase_player(game, MctsPlayer(game, budget, seed));
    };
    // Each instantiation adds a second to every build, so only the commonest game has its own.
    return rules == ConnectFour{}.rules() ? make(ConnectFour{})
                                          : visit_by_size(AnyGame(rules), make);
}

}  // namespace inarow
