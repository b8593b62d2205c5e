#include <fmt/format.h>

#include "games/cli/check_option.hpp"
#include "games/cli/game_options.hpp"
#include "games/commands/commands.hpp"

namespace inarow::commands {

cli::Exit count(cli::Options& options) {
    std::optional<std::uint64_t> depth;
    bool distinct = false;
    options.number("depth", depth, std::uint64_t{0}, std::uint64_t{1000}, "how many moves to make");
    options.flag("distinct", distinct, "count distinct positions, not move sequences");
    const cli::RulesOptions rules(options);
    const cli::PositionOptions position(options);
    cli::CheckOption check(options);
    const auto words =
        options.parse({"GAME --depth N [--distinct]", "inarow count connect4 --depth 8"}, 1);
    if (!depth) throw Error("say how many moves to count to, as in --depth 6");

    const AnyRecord record = position.record(check.game(rules.rules(words)));
    const Loop loop{distinct ? Loop::Kind::positions : Loop::Kind::sequences, *depth};
    fmt::print("{}\n", check.run_loop(record.game(), record.position(), loop).count);
    return cli::Exit::success;
}

}  // namespace inarow::commands
