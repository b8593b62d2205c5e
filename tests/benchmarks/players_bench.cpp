// The thinking players, through the interface that the programs use.
//
//   players-bench mcts [PEER]      simulations a second; PEER prints its own figure
//   players-bench sign FILE...     how often search:time=50ms keeps a won or drawn position's sign
//   players-bench perfect          how soon perfect answers, and whether it wins when it starts

#include <algorithm>

#include <fmt/format.h>

#include <inarow/playout.hpp>

#include "games/catalogue/players.hpp"
#include "games/engine/solving.hpp"
#include "tests/benchmarks/peer.hpp"

namespace {

using namespace inarow;

const AnyGame connect_four{Rules{}};

void time_mcts(const std::string& peer) {
    const auto player = make_player({}, "mcts:nodes=100000", 1);
    double best = 0;
    for (int run = 0; run < 20; ++run)
        best = std::max(best, 1e5 / bench::seconds_of([&] { player->choose({}); }));
    fmt::print("{:.0f} simulations/s, in searches of 100,000 from the empty board\n", best);
    if (peer.empty()) return;
    const double theirs = std::stod(bench::ask_peer(peer).output);
    fmt::print("{:.1f}x the peer's {:.0f}\n", best / theirs, theirs);
}

void count_signs_kept(const std::string& file) {
    const std::string text = read_text(file);
    AnySolver solver({}, {});
    int asked = 0;
    int kept = 0;
    for (const std::string_view line : split(trim(text), "\n")) {
        const auto parts = split(trim(line), " ");
        const int score = std::stoi(std::string(parts.at(1)));
        if (score < 0) continue;
        const AnyPosition position = position_after(connect_four, parts[0]);
        const Move move = make_player({}, "search:time=50ms", 1)->choose(position).move;
        const int enough = score > 0 ? 0 : 1;  // for the opponent, to show that the sign was lost
        ++asked;
        if (solver.solve(connect_four.play(position, move), {.at_least = enough}).upper < enough)
            ++kept;
    }
    fmt::print("{}: kept the sign in {} of {} ({:.1f}%)\n", fs::path(file).filename().string(),
               kept, asked, 100.0 * kept / asked);
}

void time_perfect() {
    Random random(1);
    std::vector<double> times;
    while (times.size() < 1000) {
        for (AnyPosition position; !position.over();
             position = connect_four.play(position, random_move(connect_four, position, random))) {
            times.push_back(
                bench::seconds_of([&] { make_player({}, "perfect", 1)->choose(position); }));
        }
    }
    std::ranges::sort(times);
    fmt::print(
        "{} positions from random games, each with a new player: median {:.3f} s, 99th percentile "
        "{:.3f} s, slowest {:.3f} s\n",
        times.size(), times[times.size() / 2], times[times.size() * 99 / 100], times.back());
    for (const char* name :
         {"random", "blocker", "fork", "medium", "mcts:nodes=20000", "perfect"}) {
        int wins = 0;
        const int games = 5;
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            const std::array players{make_player({}, "perfect", seed), make_player({}, name, seed)};
            AnyPosition position;
            while (!position.over())
                position = connect_four.play(
                    position, players.at(position.ply % 2 == 0 ? 0 : 1)->choose(position).move);
            if (position.winner() == Piece::x) ++wins;
        }
        fmt::print("starting against {}: won {} of {}\n", name, wins, games);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::string what = words.empty() ? "" : words[0];
    if (what == "mcts") {
        time_mcts(words.size() > 1 ? words[1] : "");
    } else if (what == "sign") {
        std::for_each(words.begin() + 1, words.end(), count_signs_kept);
    } else if (what == "perfect") {
        time_perfect();
    } else {
        fmt::print(stderr, "Usage: players-bench mcts [PEER] | sign FILE... | perfect\n");
        return 2;
    }
}
