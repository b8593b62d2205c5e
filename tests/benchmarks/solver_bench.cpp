// Races `inarow solve` against a peer, with no book and a 64 MB table.
//
//   solver-bench --threads N [--peer COMMAND] [--width W --height H] [--isa LEVEL] SET...
//
// A peer reads move strings and prints each with its score. A SET is a file of positions, FILE:N
// for its first N lines, `empty` for the empty board, or random:PLIES:COUNT for generated ones.

#include <fmt/format.h>

#include <inarow/notation/moves.hpp>

#include "games/base/paths.hpp"
#include "games/base/text.hpp"
#include "games/cli/program.hpp"
#include "games/engine/any.hpp"
#include "tests/benchmarks/peer.hpp"
#include "tests/support/random_positions.hpp"

namespace {

using namespace inarow;

std::string lines_of(const std::string& set, const Rules& rules) {
    if (set == "empty") return "-\n";
    const auto parts = split(set, ":");
    const auto number = [&](std::size_t part) { return std::stoi(std::string(parts.at(part))); };
    std::string lines;
    if (parts[0] == "random") {
        const AnyGame game(rules);
        Random random(2027);
        AnyPosition position;
        for (int made = 0; made < number(2); ++made)
            lines +=
                move_list(game, test::random_opening(game, number(1), random, position)) + '\n';
        return lines;
    }
    const std::string text = read_text(parts[0]);
    auto all = split(trim(text), "\n");
    if (parts.size() > 1) all.resize(std::min(all.size(), static_cast<std::size_t>(number(1))));
    for (const std::string_view line : all) lines += std::string(line) + '\n';
    return lines;
}

cli::Exit race(cli::Options& options) {
    int threads = 1;
    Rules rules;
    std::string peer;
    std::string isa = "avx512";
    options.number("threads", threads, 1, 256, "ours; set the peer to the same");
    options.number("width", rules.width, 1, 9, "columns");
    options.number("height", rules.height, 1, max_side, "rows");
    options.text("peer", "COMMAND", peer, "the solver to race");
    options.text("isa", "LEVEL", isa, "the highest instructions for ours");
    cli::Exit result = cli::Exit::success;
    for (const std::string& set :
         options.parse({"SET...", "solver-bench --peer ./other empty random:10:100"}, 100)) {
        const std::string input = lines_of(set, rules);
        const std::string ours = fmt::format(
            "{} solve --no-book --memory 76 --threads {} --width {} --height {} --isa {}",
            shell_word((install_root() / "bin/inarow").string()), threads, rules.width,
            rules.height, shell_word(isa));
        std::string scores;
        const double seconds =
            bench::seconds_of([&] { scores = bench::ask_peer(ours, input).output; });
        bool agree = input.find(' ') == std::string::npos || scores == input;
        fmt::print("{:<20} {:9.3f} s", fs::path(set).filename().string(), seconds);
        if (!peer.empty()) {
            const double theirs = bench::seconds_of(
                [&] { agree = bench::ask_peer(peer, input).output == scores && agree; });
            fmt::print("   peer {:9.3f} s   {:5.1f}x", theirs, theirs / seconds);
        }
        fmt::print("   {}\n", agree ? "scores agree" : "SCORES DIFFER");
        (void)std::fflush(stdout);
        if (!agree) result = cli::Exit::failed_check;
    }
    return result;
}

}  // namespace

int main(int argc, char** argv) {
    return cli::run_command("solver-bench", {"", "Race the solver", race}, argc, argv);
}
