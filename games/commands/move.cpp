#include <random>

#include <fmt/format.h>

#include "games/cli/check_option.hpp"
#include "games/cli/game_options.hpp"
#include "games/commands/commands.hpp"
#include "games/play/seat.hpp"
#include "games/ui/picture.hpp"

namespace inarow::commands {

cli::Exit move(cli::Options& options) {
    std::string player = "blocker";
    std::optional<std::uint64_t> seed;
    options.text("player", "PLAYER", player, "who chooses (default: blocker)");
    options.seed(seed);
    const cli::PositionOptions position(options);
    const cli::RulesOptions rules(options);
    cli::CheckOption check(options);
    const auto words = options.parse(
        {"GAME --player PLAYER --moves LIST", "inarow move tictactoe --player fork --moves 159"},
        1);

    const AnyRecord record = position.record(check.game(rules.rules(words)));
    if (record.position().over())
        throw Error("the game is already over. " + describe_status(record));
    const Choice choice =
        seat_player(record.game().rules(), player, seed ? *seed : std::random_device{}())
            ->choose(record.position());
    if (!choice.note.empty()) fmt::print(stderr, "{}\n", choice.note);
    fmt::print("{}\n", move_name(record.game(), choice.move));
    return cli::Exit::success;
}

}  // namespace inarow::commands
