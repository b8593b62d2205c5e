#include <random>

#include <fmt/format.h>

#include "games/cli/check_option.hpp"
#include "games/cli/game_options.hpp"
#include "games/commands/commands.hpp"
#include "games/play/saved_game.hpp"
#include "games/play/session.hpp"

namespace inarow::commands {

cli::Exit play(cli::Options& options) {
    std::array<std::optional<std::string>, 2> players;
    std::optional<std::string> resume;
    std::optional<std::uint64_t> seed;
    options.text("x", "PLAYER", players[0], "who moves first (default: human)");
    options.text("o", "PLAYER", players[1], "who moves second (default: blocker)");
    options.text("resume", "FILE", resume, "carry on a saved game");
    options.seed(seed);
    const cli::RulesOptions rules(options);
    const cli::PositionOptions position(options);
    cli::CheckOption check(options);
    const auto words = options.parse({"[GAME] [OPTIONS]",
                                      "inarow play\ninarow play tictactoe --o human\ninarow play "
                                      "--width 9 --connect 5 --o fork"},
                                     1);

    SavedGame saved;
    std::optional<AnyRecord> record;
    if (!resume) {
        record = position.record(check.game(rules.rules(words)));
    } else if (!words.empty() || rules.given() || position.given()) {
        throw Error("a saved game has its own rules and moves, so give no others with --resume");
    } else {
        const std::string text = read_text(*resume);
        try {
            saved = read_saved_game(text);
            record = saved.replay(check.game(saved.rules));
        } catch (const Error& error) {
            throw Error(fmt::format("cannot resume {}: {}", *resume, error.what()));
        }
    }
    for (std::size_t side = 0; side < 2; ++side) {
        std::string& name = saved.players.at(side);
        // A saved game may come from anyone, so it never chooses code to run.
        if (!players.at(side) && host::names_source_file(name)) {
            throw Error(fmt::format(
                "this game was played by the file {}: to run that again, give it with --{}",
                in_quotes(name), "xo"[side]));
        }
        name = players.at(side).value_or(name);
    }
    Session(std::move(*record), {saved.players, seed ? *seed : std::random_device{}(), check.name(),
                                 resume.value_or("")})
        .run();
    return cli::Exit::success;
}

}  // namespace inarow::commands
