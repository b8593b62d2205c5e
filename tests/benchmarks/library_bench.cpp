// The main library calls with every policy at run time, on each size, placement and edge.
// A time is for one call, averaged over the positions of a random game.

#include <benchmark/benchmark.h>

#include <inarow/notation/board.hpp>
#include <inarow/playout.hpp>

#include "games/catalogue/games.hpp"

namespace {

using namespace inarow;

template <typename Game, typename Call>
void time_call(const std::string& name, const Record<Game>& record, Call call) {
    const std::string label = name + '/' + game_arguments(record.game().rules());
    benchmark::RegisterBenchmark(label.c_str(), [=](benchmark::State& state) {
        const std::size_t count = record.moves().size();
        while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(count))) {
            for (std::size_t ply = 0; ply < count; ++ply)
                benchmark::DoNotOptimize(
                    call(record.game(), record.positions()[ply], record.moves()[ply]));
        }
    })->MinTime(0.02);
}

template <typename Game>
void time_calls(const Rules& rules) {
    Record record{Game(rules)};
    for (Random random(1); !record.position().over();)
        record.play(random_move(record.game(), record.position(), random));
    time_call("moves", record, [](const Game& game, const auto& position, Move) {
        return game.moves(position).size();
    });
    time_call("line_cells", record, [](const Game& game, const auto& position, Move) {
        return game.line_cells(position);
    });
    time_call("move text", record, [](const Game& game, const auto& position, Move move) {
        return parse_move(game, position, move_name(game, move));
    });
    time_call("board text", record, [](const Game& game, const auto& position, Move) {
        return parse_board(game, board_text(game, position));
    });
    for (const auto& check : win_check_names) {
        time_call("play " + std::string(check.name), record,
                  [game = Game(rules, AnyCheck(check.value))](const Game&, const auto& position,
                                                              Move move) {
                      return game.play(position, move);
                  });
    }
}

}  // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    for (const auto& placement : placement_names) {
        for (const auto& wrap : wrap_names) {
            time_calls<AnyGameUpTo<64>>({3, 3, 3, placement.value, wrap.value});
            time_calls<AnyGameUpTo<64>>({7, 6, 4, placement.value, wrap.value});
            time_calls<AnyGame>({26, 26, 5, placement.value, wrap.value});
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}
