#include <fmt/format.h>

#include "games/catalogue/games.hpp"
#include "games/catalogue/players.hpp"
#include "games/commands/commands.hpp"
#include "games/ui/style.hpp"

namespace inarow::commands {

cli::Exit list(cli::Options& options) {
    options.parse({"", "inarow list"}, 0);
    const Style style(stdout);
    const auto row = [](std::string_view name, std::string_view summary) {
        fmt::print("  {:<18}{}\n", name, summary);
    };
    fmt::print("{}\n", style.paint(Tone::strong, "Games"));
    for (const auto& [name, rules, summary] : named_games()) {
        row(name, fmt::format("{:<7}{:<3}{}", fmt::format("{}x{}", rules.width, rules.height),
                              rules.connect, summary));
    }
    fmt::print(
        "  The numbers are the size and the connect length. Flags such as --width change them.\n");
    fmt::print("\n{}\n", style.paint(Tone::strong, "Players"));
    row("human", "You, at the keyboard");
    for (const PlayerKind& kind : player_kinds()) row(kind.name, kind.summary);
    row("FILE.cpp", "Your own choose_move");
    fmt::print("\n{}\n", style.paint(Tone::strong, "Win checks"));
    for (const auto& check : win_check_names) row(check.name, check.summary);
    row("FILE.cpp", "Your own has_won");
    return cli::Exit::success;
}

}  // namespace inarow::commands
