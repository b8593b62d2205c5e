#include <doctest/doctest.h>

#include <inarow/notation/moves.hpp>
#include <inarow/players/fork.hpp>
#include <inarow/players/mcts.hpp>
#include <inarow/players/perfect.hpp>
#include <inarow/players/player.hpp>
#include <inarow/solver/solver.hpp>

#include "tests/support/games.hpp"

using namespace inarow;
using test::SmallGame;

namespace {

const SmallGame noughts(TicTacToe{}.rules());
const SmallGame fours{Rules{}};

template <typename Player>
std::string answer(Player player, const SmallGame& game, std::string_view moves) {
    return move_name(game, player.choose(position_after(game, moves)));
}

// The games that `side` loses when the opponent tries everything.
template <typename Player>
int losses(Player& player, const SmallGame& game, Piece side, const SmallGame::Position& position) {
    if (position.over()) return position.winner() == opponent(side) ? 1 : 0;
    if (position.to_move() == side)
        return losses(player, game, side, game.play(position, player.choose(position)));
    int lost = 0;
    for (const Move move : game.moves(position))
        lost += losses(player, game, side, game.play(position, move));
    return lost;
}

std::vector<Move> wins_by_trial(const SmallGame& game, const SmallGame::Position& position) {
    std::vector<Move> wins;
    for (const Move move : game.moves(position)) {
        if (game.play(position, move).winner() == position.to_move()) wins.push_back(move);
    }
    return wins;
}

template <typename Player>
void require_wins_and_blocks(Player& player, const SmallGame& game,
                             const SmallGame::Position& position) {
    const Move move = player.choose(position);
    REQUIRE(game.legal(position, move));
    const auto safe = [&](Move ours) {
        const auto next = game.play(position, ours);
        return next.winner() != next.to_move() && wins_by_trial(game, next).empty();
    };
    if (!wins_by_trial(game, position).empty()) {
        REQUIRE(game.play(position, move).winner() == position.to_move());
    } else if (std::ranges::any_of(game.moves(position), safe)) {
        REQUIRE(safe(move));
    }
}

auto searcher(const SmallGame& game, std::uint64_t nodes, std::uint64_t seed) {
    return SearchPlayer(game, Solver<SmallGame>(game, {.threads = 1}), {.nodes = nodes}, seed);
}

template <typename First, typename Second>
std::vector<Move> game_between(const SmallGame& game, First first, Second second) {
    Record record(game);
    while (!record.position().over())
        record.play(record.position().ply % 2 == 0 ? first.choose(record.position())
                                                   : second.choose(record.position()));
    return record.moves();
}

}  // namespace

TEST_CASE("priority takes the cell on the most lines") {
    CHECK(answer(PriorityPlayer(fours), fours, "") == "4");
    CHECK(answer(PriorityPlayer(noughts), noughts, "") == "b2");
    CHECK(answer(PriorityPlayer(noughts), noughts, "5") == "a3");
    CHECK(PriorityPlayer(fours).lines_through(fours.square_of({2, 3})) == 13);
}

TEST_CASE_TEMPLATE("the usual mistakes of computer players are avoided", Player,
                   BlockerPlayer<SmallGame>, ForkPlayer<SmallGame>) {
    CHECK(answer(Player(noughts), noughts, "1425") == "c3");
    CHECK(answer(Player(noughts), noughts, "14259") == "c2");
    CHECK(answer(Player(fours), fours, "22334").find_first_of("15") == 0);
}

TEST_CASE("blocker misses no single threat in any tic-tac-toe position") {
    const BlockerPlayer blocker(noughts);
    int threatened = 0;
    for (std::vector<SmallGame::Position> stack{noughts.start()}; !stack.empty();) {
        const auto position = stack.back();
        stack.pop_back();
        const auto threats = wins_by_trial(noughts, position.passed());
        if (threats.size() == 1 && wins_by_trial(noughts, position).empty()) {
            ++threatened;
            REQUIRE(blocker.choose(position) == threats[0]);
        }
        for (const Move move : noughts.moves(position))
            stack.push_back(noughts.play(position, move));
    }
    CHECK(threatened > 1000);
}

TEST_CASE("blocker answers opposite corners with a corner, and loses") {
    BlockerPlayer blocker(noughts);
    CHECK(answer(blocker, noughts, "159") == "c3");
    CHECK(losses(blocker, noughts, Piece::o, position_after(noughts, "159")) > 0);
}

TEST_CASE("fork never loses tic-tac-toe, from either side") {
    ForkPlayer fork(noughts);
    CHECK(losses(fork, noughts, Piece::x, noughts.start()) == 0);
    CHECK(losses(fork, noughts, Piece::o, noughts.start()) == 0);
    CHECK(answer(fork, noughts, "159") == "b3");
    CHECK(answer(ForkPlayer(fours), fours, "3344").find_first_of("25") == 0);
}

TEST_CASE("in every variant, players win at once and block, and avoid lines in misère") {
    Random random(3);
    for (const Rules& rules : test::every_combination(5, 4, 3)) {
        INFO(test::label(rules));
        const SmallGame game(rules);
        BlockerPlayer blocker(game);
        ForkPlayer fork(game);
        MctsPlayer mcts(game, {.nodes = 1}, 1);
        auto search = searcher(game, 1, 1);
        for (int played = 0; played < 10; ++played) {
            for (auto position = game.start(); !position.over();
                 position = game.play(position, random_move(game, position, random))) {
                require_wins_and_blocks(blocker, game, position);
                require_wins_and_blocks(fork, game, position);
                require_wins_and_blocks(mcts, game, position);
                require_wins_and_blocks(search, game, position);
            }
        }
    }
}

TEST_CASE("search and mcts repeat under a seed and a node budget, in every variant") {
    for (const Rules& rules : test::every_combination(5, 4, 4)) {
        const SmallGame game(rules);
        const auto play = [&] {
            return game_between(game, searcher(game, 300, 7), MctsPlayer(game, {.nodes = 300}, 7));
        };
        CHECK_MESSAGE(play() == play(), test::label(rules));
    }
}

TEST_CASE("mcts proves a small game, and then stops") {
    MctsPlayer mcts(noughts, {.nodes = 1'000'000}, 1);
    CHECK(losses(mcts, noughts, Piece::o, position_after(noughts, "1")) == 0);
    mcts.choose(position_after(noughts, "1"));
    CHECK(mcts.simulations() < 1'000'000);
}

TEST_CASE("perfect keeps the exact score in every variant") {
    Random random(4);
    for (const Rules& rules : test::every_combination(4, 3, 3)) {
        INFO(test::label(rules));
        const SmallGame game(rules);
        const SolverOptions options{.threads = 1, .pop_out_depth = 7};
        Solver<SmallGame> solver(game, options);
        PerfectPlayer perfect(game, Solver<SmallGame>(game, options),
                              {.nodes = game.pops() ? 100'000 : 10'000'000}, 1);
        for (auto position = game.start(); !position.over();
             position = game.play(position, random_move(game, position, random))) {
            const Verdict verdict = perfect.judge(position);
            const int score = solver.solve(position).lower;
            if (game.pops() && score == 0) {
                CHECK(!verdict.score);
            } else {
                CHECK(verdict.score == score);
                CHECK(-solver.solve(game.play(position, verdict.move), {.played = 1}).lower ==
                      score);
            }
        }
    }
}

TEST_CASE("the short cuts agree with playing every move, in one word and in many") {
    Random random(1);
    int traps = 0;
    const auto compare = [&](const auto& game) {
        for (auto position = game.start(); !position.over() && position.ply < 60;
             position = game.play(position, random_move(game, position, random))) {
            const auto moves = game.moves(position);
            auto lines = game.line_cells(position);
            for (const Move move : moves) {
                if (move.kind == Move::Kind::place &&
                    game.play(position, move).winner() != Piece::none)
                    lines ^= bit<decltype(lines)>(move.square);
            }
            const bool trapped = std::ranges::none_of(
                moves, [&](Move move) { return is_safe(game, position, move); });
            traps += trapped ? 1 : 0;
            REQUIRE_MESSAGE((!any(lines) && game.move_count(position) == moves.size() &&
                             is_trapped(game, position) == trapped),
                            test::label(game.rules()));
        }
    };
    for (const auto [width, height, connect] :
         {std::array{4, 4, 4}, {7, 6, 4}, {5, 8, 3}, {8, 7, 5}}) {
        for (const Rules& rules : test::every_combination(width, height, connect)) {
            compare(test::SmallGame(rules));
            compare(AnyGame(rules));
        }
    }
    CHECK(traps > 100);
}
