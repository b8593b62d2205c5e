// commands-bench [CHART.svg]: every command from start to exit, on a small input and a large one.
// It prints the table on the performance page. The target for a trivial command is 10 ms.

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include <inarow/notation/moves.hpp>
#include <inarow/playout.hpp>

#include "games/catalogue/games.hpp"
#include "lessons/lab/course/lesson.hpp"
#include "tests/benchmarks/chart.hpp"
#include "tests/benchmarks/peer.hpp"
#include "tests/support/games.hpp"
#include "tests/support/programs.hpp"

namespace {

using namespace inarow;
using Commands = std::vector<std::string>;

// The best of a few runs, each in a new folder beside the inputs.
double seconds_for(const std::string& command, const fs::path& inputs) {
    const auto parts = split(command, " ");
    double best = 1e9;
    for (int run = 0; run < 5 && (run == 0 || best < 0.1); ++run) {
        fs::remove_all(inputs / "here");
        fs::create_directory(inputs / "here");
        test::Ran ran;
        best = std::min(best, bench::seconds_of([&] {
                            ran = test::run({parts.begin(), parts.end()}, {}, inputs / "here");
                        }));
        if (ran.status > 1) throw Error(command + ": " + ran.err);
    }
    return best;
}

// A random game, stopped before its end or at `plies`.
std::string random_moves(const Rules& rules, int plies, Random& random) {
    AnyRecord record{AnyGame(rules)};
    while (!record.position().over() && record.position().ply <= plies)
        record.play(random_move(record.game(), record.position(), random));
    record.undo();
    return record.moves().empty() ? "-" : move_list(record.game(), record.moves());
}

// The command under every placement, edge and goal, from a position that no one has tuned to.
Commands under_all_rules(const std::string& command, const std::string& flags, int side,
                         int plies) {
    Random random(1);
    Commands all;
    for (const Rules& rules : test::every_combination(side, side, std::min(side, 5))) {
        all.push_back(fmt::format("inarow {} {} {}", command, game_arguments(rules), flags));
        if (plies > 0) all.back() += " --moves " + random_moves(rules, plies, random);
    }
    return all;
}

void write_endings(const fs::path& file, const std::string& game, int lines) {
    Random random(1);
    std::string text;
    for (int line = 0; line < lines; ++line)
        text += random_moves(rules_named(game), 1000, random) + '\n';
    write_file(file, text);
}

}  // namespace

int main(int argc, char** argv) {
    const ScratchFolder inputs;
    setenv("XDG_CACHE_HOME", inputs.path().c_str(), 1);
    std::vector<bench::Span> spans;
    const auto row = [&](const std::string& name, const std::string& sizes, const Commands& small,
                         const Commands& large) {
        const auto slowest = [&](const Commands& commands) {
            double most = 0;
            for (const std::string& command : commands)
                most = std::max(most, seconds_for(command, inputs.path()));
            return most;
        };
        const bench::Span& span =
            spans.emplace_back(bench::Span{name + ": " + sizes, slowest(small), slowest(large)});
        fmt::print("| `{}` | {} | {:.0f} | {:.0f} |\n", name, sizes, 1000 * span.small_seconds,
                   1000 * span.large_seconds);
    };
    const auto boards = [&](const std::string& command, const std::string& flags, int plies = 30) {
        row(command + ' ' + flags, "3x3, 26x26",
            under_all_rules(command, flags, 3, std::min(plies, 2)),
            under_all_rules(command, flags, 26, plies));
    };
    const auto pair = [&](const std::string& name, const std::string& sizes,
                          const std::string& start, const std::string& small,
                          const std::string& large) {
        row(name, sizes, {start + small}, {start + large});
    };
    fmt::print("| Command | Inputs | Small, ms | Large, ms |\n|---|---|--:|--:|\n");
    row("list", "games, lessons", {"inarow list"}, {"inarow-lab list"});
    boards("show", "--json");
    boards("play", "--x fork --o random --seed 1");
    for (const std::string player : {"blocker", "fork", "medium", "perfect:time=10ms"})
        boards("move", "--player " + player);
    for (const auto& check : win_check_names)
        boards("count", fmt::format("--depth 3 --win-check {}", check.name));
    pair("count --distinct", "depth 4, 12", "inarow count connect4 --distinct --depth ", "4", "12");
    boards("solve", "--time 10ms");
    for (const std::string game : {"connect4", "gomoku"}) {
        write_endings(inputs.path() / "one", game, 1);
        write_endings(inputs.path() / "many", game, 100'000);
        pair("solve " + game, "1, 100,000 endings", "inarow solve " + game, " ../one", " ../many");
    }
    boards("match", "random fork", 0);
    pair("match random blocker", "2, 100,000 games",
         "inarow match connect4 random blocker --games ", "2", "100000");
    pair("bench", "3x3, 26x26", "inarow bench ", "tictactoe", "gomoku --width 26 --height 26");
    pair("book --moves 44444433", "depth 0, 2", "inarow book book --moves 44444433 --depth ", "0",
         "2");

    fs::copy_file(lab::stock_lessons_path() / "08-any-size/solution.cpp",
                  inputs.path() / "mine.cpp");
    pair("lab check FILE", "3x3, 26x26", "inarow-lab check ../mine.cpp ", "--game tictactoe",
         "--width 26 --height 26");
    row("lab init", "again, new", {"inarow-lab init .."}, {"inarow-lab init"});
    pair("lab hint", "lesson 1, 14", "inarow-lab hint ", "1", "14");
    pair("lab show", "lesson 1, 14", "inarow-lab show ", "1", "14");
    pair("lab check", "lesson 1, 14", "inarow-lab check ", "1", "14");
    row("lab assign", "example, term", {"inarow-lab assign course.toml --example"},
        {"inarow-lab assign course.toml --example --out term"});
    if (argc > 1) write_file(argv[1], bench::chart(spans));
}
