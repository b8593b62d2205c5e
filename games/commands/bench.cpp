#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "games/base/paths.hpp"
#include "games/base/text.hpp"
#include "games/catalogue/games.hpp"
#include "games/cli/check_option.hpp"
#include "games/cli/game_options.hpp"
#include "games/commands/commands.hpp"
#include "games/ui/progress.hpp"
#include "games/ui/style.hpp"

namespace inarow::commands {
namespace {

struct Timing {
    std::string name;
    std::uint64_t games = 0;
    LoopResult result;

    double nanoseconds_a_move() const {
        return 1e9 * result.seconds / static_cast<double>(result.tally.plies);
    }
};

// Plays more and more games, until they take long enough to time well.
Timing time_games(std::string_view name, const std::function<LoopResult(const Loop&)>& run) {
    for (std::uint64_t games = 16;; games *= 3) {
        const LoopResult result = run({Loop::Kind::random_games, games});
        if (result.seconds > 0.05) return {printable(name), games, result};
    }
}

Timing time_built_in(std::string_view name, const AnyGame& game) {
    return time_games(name, [&](const Loop& loop) { return run_loop(game, game.start(), loop); });
}

void print_timings(std::string_view title, const std::vector<Timing>& timings) {
    const Style style(stdout);
    double slowest = 0;
    std::size_t width = 0;
    for (const Timing& timing : timings) {
        slowest = std::max(slowest, timing.nanoseconds_a_move());
        width = std::max(width, timing.name.size());
    }
    fmt::print("{}\n  {:<{}}  {:>12}  {:>9}\n", style.paint(Tone::strong, title), "", width,
               "games/s", "ns a move");
    for (const Timing& timing : timings) {
        fmt::print("  {:<{}}  {:>12.0f}  {:>9.1f}  {}\n", timing.name, width,
                   static_cast<double>(timing.games) / timing.result.seconds,
                   timing.nanoseconds_a_move(),
                   style.paint(Tone::frame, bar(timing.nanoseconds_a_move() / slowest, 32)));
    }
}

}  // namespace

cli::Exit bench(cli::Options& options) {
    cli::CheckOption check(options);
    const cli::RulesOptions rules_options(options);
    const auto words = options.parse({"[GAME] [--win-check FILE.cpp]", "inarow bench gomoku",
                                      "Each check referees the same seeded random games. With no "
                                      "arguments, every game is timed too."},
                                     1);
    const Rules rules = rules_options.rules(words);
    const AnyGame chosen = check.game(rules);

    std::vector<Timing> timings;
    for (const auto& built_in : win_check_names) {
        timings.push_back(time_built_in(built_in.name, AnyGame(rules, AnyCheck(built_in.value))));
    }
    bool right = true;
    if (chosen.judged_on_grid()) {
        const auto run = [&](const Loop& loop) {
            return check.run_loop(chosen, chosen.start(), loop);
        };
        timings.push_back(time_games(*check.name(), run));
        const Loop same{Loop::Kind::random_games, timings.back().games};
        right = timings.back().result.tally == run_loop(AnyGame(rules), {}, same).tally;
    }
    print_timings(
        fmt::format("Win checks in random games ({}). Shorter is faster.", describe(rules)),
        timings);
    if (!right) {
        fmt::print(
            "\n{} gives wrong answers, so its time means little. To learn why: {} check {}\n",
            printable(*check.name()), invocation("inarow-lab"), shell_word(*check.name()));
        return cli::Exit::failed_check;
    }
    if (words.empty() && !rules_options.given() && !check.name()) {
        timings.clear();
        for (const auto& game : named_games())
            timings.push_back(time_built_in(game.name, AnyGame(game.value)));
        print_timings("\nEvery game, with the bitboard", timings);
    }
    return cli::Exit::success;
}

}  // namespace inarow::commands
