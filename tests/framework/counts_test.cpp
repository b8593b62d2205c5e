// Published counts: OEIS A212693, A342329, A061221, A061526 to A061529 and A008907, and John
// Tromp's table of Connect Four positions.

#include <doctest/doctest.h>

#include <set>

#include <inarow/count.hpp>
#include <inarow/playout.hpp>

#include "tests/support/games.hpp"

using namespace inarow;

namespace {

template <typename Game, typename Visit>
void for_each_ending(const Game& game, const PositionOf<Game>& position, Visit&& visit) {
    if (position.over()) visit(position);
    for (const Move move : game.moves(position))
        for_each_ending(game, game.play(position, move), visit);
}

template <typename Game>
std::vector<PositionOf<Game>> all_positions(const Game& game) {
    std::vector<PositionOf<Game>> all;
    for (std::vector ply{game.start()}; !ply.empty(); ply = next_ply(game, ply))
        all.insert(all.end(), ply.begin(), ply.end());
    return all;
}

}  // namespace

TEST_CASE_TEMPLATE("published counts hold", Check, DirectionalHelpers, RecursiveWalk, Bitboard) {
    SUBCASE("Connect Four positions by ply") {
        const ConnectFour::With<Check> game;
        std::vector ply{game.start()};
        for (const std::size_t count :
             {7U, 49U, 238U, 1120U, 4263U, 16422U, 54859U, 184275U, 558186U, 1662623U}) {
            ply = next_ply(game, ply);
            CHECK(ply.size() == count);
        }
    }
    SUBCASE("Connect Four move sequences") {
        const ConnectFour::With<Check> game;
        int depth = 0;
        for (const std::uint64_t count :
             {1U, 7U, 49U, 343U, 2401U, 16807U, 117649U, 823536U, 5673234U, 39394572U}) {
            CHECK(count_sequences(game, game.start(), depth++) == count);
        }
    }
    SUBCASE("all positions of small boards") {
        const std::vector<std::vector<std::size_t>> by_height{{2, 5, 13, 35, 96, 267},
                                                              {3, 18, 116, 741, 4688, 29737},
                                                              {4, 58, 869, 12031, 158911},
                                                              {5, 179, 6000, 161029}};
        for (int height = 1; const auto& row : by_height) {
            for (int width = 1; const std::size_t count : row) {
                CHECK(all_positions(
                          Game<AnySize<64>, Connect<4>, Gravity, Check>(Rules{width++, height}))
                          .size() == count);
            }
            ++height;
        }
    }
    SUBCASE("complete games on 4x3") {
        const Game<AnySize<64>, Connect<4>, Gravity, Check> game(Rules{4, 3});
        int games = 0;
        for_each_ending(game, game.start(), [&](const auto&) { ++games; });
        CHECK(games == 356232);
    }
    SUBCASE("tic-tac-toe") {
        const TicTacToe::With<Check> game;
        std::array<int, 4> by_status{};
        std::array<int, 10> wins_by_ply{};
        for_each_ending(game, game.start(), [&](const auto& end) {
            ++by_status.at(static_cast<std::size_t>(end.status));
            if (end.status != Status::draw) ++wins_by_ply.at(static_cast<std::size_t>(end.ply));
        });
        CHECK(by_status == std::array{0, 131184, 77904, 46080});
        CHECK(wins_by_ply == std::array{0, 0, 0, 0, 0, 1440, 5328, 47952, 72576, 81792});
        CHECK(all_positions(game).size() == 5478);
    }
}

TEST_CASE("tic-tac-toe has 765 positions up to symmetry") {
    const TicTacToe game;
    std::set<std::string> classes;
    for (const auto& position : all_positions(game)) {
        std::set<std::string> images;
        for (unsigned turn = 0; turn < 8; ++turn) {
            std::string image;
            for (int index = 0; index < 9; ++index) {
                const int a = (turn & 1U) != 0 ? 2 - index / 3 : index / 3;
                const int b = (turn & 2U) != 0 ? 2 - index % 3 : index % 3;
                image +=
                    symbol(game.board(position).at((turn & 4U) != 0 ? Cell{b, a} : Cell{a, b}));
            }
            images.insert(image);
        }
        classes.insert(*images.begin());
    }
    CHECK(classes.size() == 765);
}

TEST_CASE("random Connect Four games last 21.31 plies on average") {
    const Tally tally = random_games(ConnectFour{}, {}, 1'000'000, 1);
    CHECK(static_cast<double>(tally.plies) / 1e6 == doctest::Approx(21.31).epsilon(0.0015));
}

TEST_CASE("random games are the same with and without fast instructions") {
    for (const Rules& rules :
         {Rules{}, Rules{9, 7, 5}, Rules{26, 2, 3}, Rules{1, 26, 2}, Gomoku{}.rules(),
          Rules{26, 26, 7, Placement::anywhere}, CylinderFour{}.rules(), ExactGomoku{}.rules()}) {
        const AnyGame game(rules);
        Random random(5);
        std::uint64_t plies = 0;
        for (int played = 0; played < 100; ++played)
            plies +=
                static_cast<std::uint64_t>(random_game(game, game.start(), random, Baseline{}).ply);
        CHECK_MESSAGE(random_games(game, game.start(), 100, 5).plies == plies, test::label(rules));
    }
}
