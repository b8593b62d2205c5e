#include <doctest/doctest.h>

#include <inarow/notation/board.hpp>

#include "tests/support/games.hpp"

using namespace inarow;

static_assert(sizeof(ConnectFour::Position) <= 24 &&
              std::is_trivially_copyable_v<AnyGame::Position>);
static_assert(ConnectFour{}.play({}, Move::place(0)).ply == 1);

namespace {

void expect_status(const Rules& rules, std::string_view moves, Status status) {
    for (const auto kind : test::built_in_checks) {
        CHECK_MESSAGE(
            position_after(test::SmallGame(rules, AnyCheck(kind)), moves).status == status, moves);
    }
}

}  // namespace

TEST_CASE("the games that expose common mistakes end rightly") {
    const Rules four;
    const Rules three = TicTacToe{}.rules();
    for (const char* moves : {"2132334444", "6756554444", "12121232"})
        expect_status(four, moves, Status::o_won);
    for (const char* moves : {"7171717", "111212121", "112244553", "1122443", "1212121"})
        expect_status(four, moves, Status::x_won);
    for (const char* moves : {"7", "55667", "1122445", "1233554", "211", "122", "1771223",
                              "7117665", "1122667", "212111131"}) {
        expect_status(four, moves, Status::playing);
    }
    for (const char* moves : {"47586", "32745", "12945", "123456879"})
        expect_status(three, moves, Status::x_won);
    expect_status(three, "159", Status::playing);
    expect_status(three, "123546879", Status::draw);
    expect_status(CylinderFour{}.rules(), "1122667", Status::x_won);
    expect_status(MisereFour{}.rules(), "1212121", Status::o_won);
}

TEST_CASE("a line on the last cell of a 7x6 board is a win") {
    expect_status(Rules{}, "436613766576372222445747733252551653411411", Status::o_won);
}

TEST_CASE("refused moves change nothing") {
    Record record(ConnectFour{});
    play_moves(record, "111111");
    for (const char* move : {"1", "0", "8", "-1", "x", "", "p1", "draw", "99999999999999999999"})
        CHECK_THROWS_AS(parse_move(record.game(), record.position(), move), Error);
    CHECK(record.position().to_move() == Piece::x);
    CHECK_THROWS_WITH(position_after(ConnectFour{}, "12121212"),
                      "move 8 ('2'): the game is already over");
}

TEST_CASE("undo restores the player to move") {
    Record record(ConnectFour{});
    play_moves(record, "123");
    CHECK((record.undo() && record.undo()));
    CHECK(count_bits(record.position().occupied()) == 1);
    CHECK(record.position().to_move() == Piece::o);
    CHECK((record.undo() && !record.undo()));
}

TEST_CASE("a pop that makes lines for both wins, and one for the opponent alone loses") {
    const test::SmallGame game(Rules{4, 3, 3, Placement::pop_out});
    const auto after_pop = [&](std::string_view board) {
        const auto position = parse_board(game, board);
        return game.play(position, parse_move(game, position, "p1")).status;
    };
    CHECK(after_pop("X...\nOXX.\nXOOX\n") == Status::x_won);
    CHECK(after_pop("....\nO..O\nXOOX\n") == Status::o_won);
}

TEST_CASE("pop-out draws by a claim on a full board, or at the third occurrence") {
    expect_status({2, 1, 2, Placement::pop_out}, "1 2", Status::playing);
    expect_status({2, 1, 2, Placement::pop_out}, "1 2 draw", Status::draw);
    Record record(PopOutFour{});
    play_moves(record, "1 2 p1 p2 1 2 p1");
    CHECK(!record.position().over());
    play_moves(record, "p2");
    CHECK(record.position().status == Status::draw);
}

TEST_CASE("exact length is judged in each direction, and a full ring is a run of its length") {
    Rules exact{5, 5, 3, Placement::anywhere, Wrap::none, false, true};
    expect_status(exact, "a1 a5 b1 c5 d1 e5 c1", Status::playing);
    expect_status(exact, "a1 a5 b1 c5 d1 e5 c2 e4 c3 a4 c1", Status::x_won);
    exact = {3, 3, 3, Placement::anywhere, Wrap::columns, false, true};
    expect_status(exact, "a1 a3 b1 b3 c1", Status::x_won);
    expect_status({3, 3, 4, Placement::anywhere, Wrap::both}, "a1 a3 b1 b3 c1", Status::playing);
}

TEST_CASE("rules that are no game are refused") {
    for (const Rules& rules : {Rules{27, 6}, Rules{7, 0}, Rules{7, 6, 1}, Rules{7, 6, 27},
                               Rules{7, 6, 4, Placement::pop_out, Wrap::none, true}}) {
        CHECK_THROWS_AS(AnyGame{rules}, Error);
    }
    CHECK_THROWS_AS(ConnectFour(Rules{8, 6}), Error);
    CHECK_THROWS_AS(test::SmallGame(Rules{9, 9}), Error);
}
