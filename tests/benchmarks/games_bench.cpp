// Random games through the public library API, beside a hard-wired loop and, if given, a peer.
//
//   games-bench [--peer COMMAND]
//
// `COMMAND connect4|tictactoe|gomoku` must print the peer's random games a second.

#include <algorithm>
#include <bit>
#include <chrono>
#include <functional>
#include <string>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <inarow/playout.hpp>

#include "games/variants.hpp"
#include "tests/benchmarks/peer.hpp"

namespace {

using namespace inarow;

// What one would write for 7x6 alone, with no policies.
std::uint64_t hard_wired_games(std::uint64_t games) {
    return with_fast_instructions([&](auto isa) {
        constexpr Word bottom = 0x40810204081;
        Random random(1);
        std::uint64_t plies = 0;
        for (std::uint64_t game = 0; game < games; ++game) {
            Word mover = 0;
            Word all = 0;
            for (Word open = bottom; open != 0; open = (all + bottom) & bottom * 63) {
                Word cell = open & Word{63} << 7 * random.below(7);
                if (cell == 0) cell = nth_bit(open, random.below(std::popcount(open)), isa);
                const Word own = mover | cell;
                all |= cell;
                mover = all ^ own;
                ++plies;
                const auto fours = [own](int step) {
                    const Word pairs = own & own >> step;
                    return pairs & pairs >> 2 * step;
                };
                if ((fours(1) | fours(6) | fours(7) | fours(8)) != 0) break;
            }
        }
        return plies;
    });
}

// The best of several short runs, which is the least disturbed by the rest of the machine.
double games_a_second(std::uint64_t games,
                      const std::function<std::uint64_t(std::uint64_t)>& play) {
    double best = 0;
    for (int run = 0; run < 7; ++run) {
        const double seconds = bench::seconds_of([&] { benchmark::DoNotOptimize(play(games)); });
        best = std::max(best, static_cast<double>(games) / seconds);
    }
    return best;
}

template <typename Game>
double rate_of(const Game& game, std::uint64_t games) {
    return games_a_second(games, [&](std::uint64_t count) {
        return random_games(game, game.start(), count, 1).plies;
    });
}

template <typename Fixed, typename Placement>
double report(const std::string& name, std::uint64_t games, const std::string& peer) {
    using Sized = Game<AnySize<Fixed::capacity>, AnyLength, Placement>;
    Rules rules = Fixed{}.rules();
    benchmark::DoNotOptimize(rules);  // so that the run-time size really is one
    const double fixed = rate_of(Fixed{}, games);
    const double sized = rate_of(Sized(rules), games);
    const double any = rate_of(AnyGameUpTo<Fixed::capacity>(rules), games);
    fmt::print("{:<10} {:>10.0f} games/s; run-time size {:.2f}x the time, all run-time {:.2f}x",
               name, fixed, fixed / sized, fixed / any);
    if (!peer.empty()) {
        const double theirs = std::stod(bench::ask_peer(peer + ' ' + name).output);
        fmt::print("; {:.0f}x the peer's {:.0f}", fixed / theirs, theirs);
    }
    fmt::print("\n");
    return fixed;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string peer = argc == 3 ? argv[2] : "";
    const double policy = report<ConnectFour, Gravity>("connect4", 500'000, peer);
    const double wired = games_a_second(500'000, hard_wired_games);
    fmt::print("hard-wired {:>10.0f} games/s; the policy version takes {:.2f}x its time\n", wired,
               wired / policy);
    report<TicTacToe, Anywhere>("tictactoe", 1'000'000, peer);
    report<Gomoku, Anywhere>("gomoku", 20'000, peer);
}
