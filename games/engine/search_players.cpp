#include "games/engine/erased_player.hpp"
#include "games/engine/solving.hpp"
#include "games/engine/thinking.hpp"
#include "games/engine/visit.hpp"

namespace inarow {

std::unique_ptr<Player> make_search_player(const Rules& rules, const Budget& budget,
                                           std::uint64_t seed, std::optional<int> depth) {
    const SolverOptions options{.threads = 1, .memory_bytes = std::size_t{32} << 20U};
    return visit_by_size(AnyGame(rules), [&](const auto& game) {
        return erase_player(game,
                            SearchPlayer(game, AnySolver(rules, options), budget, seed, depth));
    });
}

std::function<Verdict(const AnyPosition&)> make_judge(const Rules& rules, const Budget& budget,
                                                      std::uint64_t seed,
                                                      const SolverOptions& options) {
    return visit_by_size(
        AnyGame(rules),
        [&]<GameType Game>(const Game& game) -> std::function<Verdict(const AnyPosition&)> {
            auto player = std::make_shared<PerfectPlayer<Game, AnySolver>>(
                game, AnySolver(rules, options), budget, seed);
            return [player](const AnyPosition& position) {
                return player->judge(position.as<typename Game::Bits>());
            };
        });
}

}  // namespace inarow
