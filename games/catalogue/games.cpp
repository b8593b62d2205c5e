#include "games/catalogue/games.hpp"

#include <fmt/format.h>

#include "games/variants.hpp"

namespace inarow {

std::span<const Named<Rules>> named_games() {
    static constexpr auto games = std::apply(
        []<GameType... Games>(Variant<Games>... variant) {
            return std::array{Named<Rules>{variant.name, Games{}.rules(), variant.summary}...};
        },
        variants);
    return games;
}

Rules rules_named(std::string_view name) {
    return value_named(named_games(), name, "game");
}

std::string game_arguments(const Rules& rules) {
    for (const auto& game : named_games()) {
        if (game.value == rules) return std::string(game.name);
    }
    std::string words = rules.has_gravity() ? "connect4" : "tictactoe";
    if (rules.placement == Placement::pop_out) words = "popout";
    const Rules base = rules_named(words);
    if (rules.width != base.width) words += fmt::format(" --width {}", rules.width);
    if (rules.height != base.height) words += fmt::format(" --height {}", rules.height);
    if (rules.connect != base.connect) words += fmt::format(" --connect {}", rules.connect);
    if (rules.wrap != Wrap::none)
        words += fmt::format(" --wrap {}", name_of(wrap_names, rules.wrap));
    if (rules.misere) words += " --misere";
    if (rules.exact) words += " --exact";
    return words;
}

std::string describe(const Rules& rules) {
    std::string text =
        fmt::format("{}x{}, {}{} in a row {}", rules.width, rules.height,
                    rules.exact ? "exactly " : "", rules.connect, rules.misere ? "loses" : "wins");
    if (rules.placement == Placement::gravity) text += ", pieces fall";
    if (rules.placement == Placement::pop_out) text += ", pieces fall and pop out";
    if (rules.wrap == Wrap::columns) text += ", the sides join";
    if (rules.wrap == Wrap::both) text += ", opposite edges join";
    return text;
}

}  // namespace inarow
