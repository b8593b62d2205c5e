#include <doctest/doctest.h>

#include <map>

#include <inarow/count.hpp>
#include <inarow/notation/moves.hpp>
#include <inarow/solver/solver.hpp>

#include "tests/support/games.hpp"
#include "tests/support/random_positions.hpp"

using namespace inarow;
using test::SmallGame;

namespace {

using OneWord = Game<AnySize<64>, AnyLength, Gravity>;
using TwoWords = Game<AnySize<128>, AnyLength, Gravity>;

// Plain minimax, with no pruning. It only remembers positions that it has finished.
template <typename Game>
class Minimax {
public:
    explicit Minimax(const Game& game) : game_(game) {}

    int score(const PositionOf<Game>& position, int left) {
        if (position.winner() != Piece::none)
            return (position.winner() == position.to_move() ? 1 : -1) * ((left + 2) / 2);
        if (position.over() || left == 0) return 0;
        const auto key = std::tuple(position.mover, position.waiter, left);
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        int best = -1000;
        for (const Move move : game_.moves(position))
            best = std::max(best, -score(game_.play(position, move), left - 1));
        return known_[key] = best;
    }

private:
    Game game_;
    std::map<std::tuple<typename Game::Bits, typename Game::Bits, int>, int> known_;
};

template <typename Game>
void compare_with_minimax(const Game& game, const std::vector<PositionOf<Game>>& positions,
                          const SolverOptions& options) {
    Minimax minimax(game);
    std::size_t agreed = 0;
    Solver<Game>(game, options).solve_each(positions, {}, [&](std::size_t index, Bounds bounds) {
        const int score =
            minimax.score(positions[index], moves_left(game, positions[index], options));
        if (index == agreed && bounds == Bounds{score, score}) ++agreed;
    });
    CHECK_MESSAGE(agreed == positions.size(), test::label(game.rules()));
}

template <typename Game>
void compare_every_position(const Game& game) {
    std::vector<PositionOf<Game>> positions;
    std::vector ply{game.start()};
    for (int depth = 0; depth <= game.rules().cells() + 4; ++depth, ply = next_ply(game, ply))
        positions.insert(positions.end(), ply.begin(), ply.end());
    compare_with_minimax(game, positions, {.threads = 1, .pop_out_depth = 6});
}

template <typename Game>
void compare_endgames(const Game& game, int left, int count, Isa isa) {
    Random random(1);
    std::vector<PositionOf<Game>> positions(static_cast<std::size_t>(count));
    for (auto& position : positions)
        test::random_opening(game, game.rules().cells() - left, random, position);
    compare_with_minimax(game, positions, {.threads = 1, .isa = isa});
}

template <typename Game>
int score_of_start(const Rules& rules) {
    const Bounds bounds = Solver<Game>(Game(rules)).solve({});
    REQUIRE(bounds.exact());
    return bounds.lower;
}

}  // namespace

TEST_CASE("every position of small boards matches minimax, under every policy") {
    for (const Rules& rules : test::every_combination(3, 3, 3))
        compare_every_position(SmallGame(rules));
    for (const Rules& rules : test::every_combination(4, 2, 2))
        compare_every_position(SmallGame(rules));
    for (const Rules& rules : test::every_combination(4, 3, 3)) {
        if (rules.placement == Placement::gravity) compare_every_position(SmallGame(rules));
    }
}

TEST_CASE("the tuned path matches minimax on every position of small boards") {
    for (const Rules& rules :
         {Rules{4, 4, 4}, Rules{4, 4, 3}, Rules{5, 3, 3}, Rules{3, 5, 3}, Rules{6, 2, 4},
          Rules{2, 6, 3}, Rules{9, 1, 3}, Rules{1, 1, 2}, Rules{3, 3, 2}, Rules{3, 3, 5}}) {
        compare_every_position(OneWord(rules));
    }
    compare_every_position(TwoWords(Rules{4, 3, 3}));
}

TEST_CASE(
    "the tuned path matches minimax in the endgames of large boards, at each instruction level") {
    for (const Isa isa : {Isa::baseline, Isa::avx2, Isa::avx512}) {
        compare_endgames(ConnectFour{}, 13, 100, isa);
        for (const Rules& rules : {Rules{8, 7, 5}, Rules{9, 5}, Rules{6, 7}, Rules{16, 3}})
            compare_endgames(OneWord(rules), 11, 25, isa);
    }
    for (const Rules& rules : {Rules{9, 7, 5}, Rules{16, 7, 7}, Rules{26, 3, 5}})
        compare_endgames(TwoWords(rules), 10, 20, Isa::avx2);
}

// Signs from John Tromp's table, and plies from the README of ChristopheSteininger/c4.
TEST_CASE("empty Connect Four boards have their published values") {
    for (const auto [width, height] : {std::array{4, 4},
                                       {5, 4},
                                       {7, 4},
                                       {4, 5},
                                       {5, 5},
                                       {6, 5},
                                       {4, 6},
                                       {5, 6},
                                       {4, 7},
                                       {5, 7}}) {
        CHECK(score_of_start<OneWord>({width, height}) == 0);
    }
    for (const auto [width, height, ply] : {std::array{6, 4, 24}, {8, 4, 32}, {6, 6, 36}}) {
        const int score = score_of_start<OneWord>({width, height});
        CHECK(score < 0);
        CHECK(plies_to_end(width * height, score, false) == ply);
    }
    CHECK(Solver<ConnectFour>({}).solve(position_after(ConnectFour{}, "4455")).lower == 18);
}

// 5x5 and 6x5 are from Charatsidis, 2017.
TEST_CASE("m,n,k games have their published values") {
    for (const Rules& rules : {TicTacToe{}.rules(), MisereTicTacToe{}.rules(), TicTacToe4{}.rules(),
                               Rules{5, 5, 4, Placement::anywhere}}) {
        CHECK(score_of_start<SmallGame>(rules) == 0);
    }
    CHECK(Solver<SmallGame>(SmallGame(Rules{6, 5, 4, Placement::anywhere}))
              .solve({}, {.weak = true})
              .lower > 0);
}

TEST_CASE("a stopped search gives bounds that hold the score") {
    const Bounds bounds = Solver<ConnectFour>({}).solve(
        {}, {.carry_on = [](const SolverProgress& now) { return now.nodes < 200'000; }});
    CHECK((bounds.lower < 1 && bounds.upper > 1 && bounds.upper < 20));
}

TEST_CASE("keys that share a table entry's stored bits are never confused") {
    for (const int key_bits : {49, 56, 64}) {
        solving::WordTable table(key_bits, std::pmr::new_delete_resource());
        table.reset(0);
        const Word key = 0x123456789ab;
        table.store(key, 5, true, 1);
        CHECK(table.find(key).lower == 5);
        Word confused = 0;
        for (Word high = 1; high < Word{1} << (key_bits - 47); ++high)
            confused += table.find(key | high << 47).lower == 5 ? 1U : 0U;
        CHECK(confused == 0);
    }
}

// Any change to the search or its weights changes these. One that is meant to be neutral must not.
TEST_CASE("the single-threaded search has its node-count signature") {
    for (const Isa isa : {Isa::baseline, Isa::avx2, Isa::avx512}) {
        Solver<ConnectFour> solver({}, {.threads = 1, .isa = isa});
        for (const char* moves : {"4444443352", "17265344", "135724642"})
            solver.solve(position_after(ConnectFour{}, moves));
        CHECK(solver.nodes() == 615001);
    }
    Solver<SmallGame> general(SmallGame(Rules{5, 4, 4, Placement::gravity, Wrap::columns}),
                              {.threads = 1});
    general.solve({});
    CHECK(general.nodes() == 188597);
}
