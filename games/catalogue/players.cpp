#include "games/catalogue/players.hpp"

#include <array>

#include <inarow/notation/text.hpp>

#include "games/analysis/perfect_player.hpp"
#include "games/base/names.hpp"
#include "games/catalogue/settings.hpp"
#include "games/engine/thinking.hpp"

namespace inarow {
namespace {

void refuse_settings(const PlayerSetup& setup) {
    if (!setup.settings.empty()) {
        throw Error("this player takes no settings, so leave out " + in_quotes(setup.settings));
    }
}

template <SimplePlayer Kind>
std::unique_ptr<Player> make_simple(const PlayerSetup& setup) {
    refuse_settings(setup);
    return make_simple_player(Kind, setup.rules, setup.seed);
}

std::unique_ptr<Player> make_search(const PlayerSetup& setup) {
    const auto [budget, depth] = read_player_settings(setup.settings, "time=200ms", true);
    return make_search_player(setup.rules, budget, setup.seed, depth);
}

std::unique_ptr<Player> make_mcts(const PlayerSetup& setup) {
    return make_mcts_player(
        setup.rules, read_player_settings(setup.settings, "time=200ms", false).budget, setup.seed);
}

std::unique_ptr<Player> make_perfect(const PlayerSetup& setup) {
    return make_perfect_player(
        setup.rules, read_player_settings(setup.settings, "time=10s", false).budget, setup.seed);
}

std::unique_ptr<Player> make_level(const PlayerSetup& setup, std::string_view player) {
    refuse_settings(setup);
    return make_player(setup.rules, player, setup.seed);
}

constexpr auto kinds = std::to_array<PlayerKind>({
    {"random", "Any legal move", make_simple<SimplePlayer::random>},
    {"priority", "The playable cell that lies on the most lines",
     make_simple<SimplePlayer::priority>},
    {"blocker", "Wins at once, else blocks, else follows priority",
     make_simple<SimplePlayer::blocker>},
    {"fork", "Also makes and prevents double threats", make_simple<SimplePlayer::fork>},
    {"search", "Alpha-beta; set time=200ms, nodes=N or depth=N, as in search:time=1s", make_search},
    {"mcts", "Monte Carlo tree search; set time=200ms or nodes=N", make_mcts},
    {"perfect", "The quickest win or the slowest loss, if it is found within time=10s",
     make_perfect},
    {"easy", "Wins and blocks, but has no plan",
     [](const PlayerSetup& setup) { return make_level(setup, "mcts:nodes=10"); }},
    {"medium", "Looks three moves ahead",
     [](const PlayerSetup& setup) { return make_level(setup, "search:depth=3"); }},
    {"hard", "Thinks for up to a second",
     [](const PlayerSetup& setup) { return make_level(setup, "search:time=1s"); }},
});

}  // namespace

std::span<const PlayerKind> player_kinds() {
    return kinds;
}

std::unique_ptr<Player> make_player(const Rules& rules, std::string_view name, std::uint64_t seed) {
    const std::size_t colon = name.find(':');
    const std::string_view settings = colon == std::string_view::npos ? "" : name.substr(colon + 1);
    return row_named(kinds, name.substr(0, colon), "player").make({rules, seed, settings});
}

}  // namespace inarow
