// A class of 100 under the default settings: confined, two games a pair, 500 ms a move.
// One entry crashes, one hangs and one moves illegally. The target is 120 s on two cores.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "games/catalogue/json.hpp"
#include "tests/support/players.hpp"
#include "tests/support/programs.hpp"

namespace {

using namespace inarow;

void class_of_100(benchmark::State& state) {
    const ScratchFolder work;
    std::vector<std::string> sources{test::crashing_player, test::hanging_player,
                                     test::illegal_player};
    while (sources.size() < 100) {
        sources.push_back(test::player_source(fmt::format("// entry {}", sources.size())));
    }
    for (int number = 0; const std::string& source : sources) {
        write_file(work.path() / fmt::format("student{:03}/player.cpp", number++), source);
    }
    for ([[maybe_unused]] auto pass : state) {
        const ScratchFolder out;
        const test::Ran ran =
            test::run({"inarow-lab", "tournament", work.path(), "--out", out.path(), "--json"});
        if (ran.status != 0) return state.SkipWithError(ran.err.c_str());
        const Json results = parse_json(ran.out);
        state.counters["games"] = static_cast<double>(results["games"].size());
        for (const Json& row : results["standings"]) {
            state.counters["forfeits"].value += row["forfeits"].get<double>();
        }
    }
}
BENCHMARK(class_of_100)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace

BENCHMARK_MAIN();
