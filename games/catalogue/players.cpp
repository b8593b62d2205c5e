#include "games/catalogue/players.hpp"

#include <array>

#include <inarow/notation/text.hpp>

#include "games/base/names.hpp"

namespace inarow {
namespace {

template <SimplePlayer Kind>
std::unique_ptr<Player> make_simple(const PlayerSetup& setup) {
    if (!setup.settings.empty()) {
        throw Error("this player takes no settings, so leave out " + in_quotes(setup.settings));
    }
    return make_simple_player(Kind, setup.rules, setup.seed);
}

constexpr auto kinds = std::to_array<PlayerKind>({
    {"random", "Any legal move", make_simple<SimplePlayer::random>},
    {"priority", "The playable cell that lies on the most lines",
     make_simple<SimplePlayer::priority>},
    {"blocker", "Wins at once, else blocks, else follows priority",
     make_simple<SimplePlayer::blocker>},
    {"fork", "Also makes and prevents double threats", make_simple<SimplePlayer::fork>},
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
