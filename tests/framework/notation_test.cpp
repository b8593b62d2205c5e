#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <inarow/notation/board.hpp>
#include <inarow/playout.hpp>

#include "tests/support/games.hpp"

using namespace inarow;
using test::SmallGame;

namespace {

std::string refusal(const Rules& rules, std::string_view board, const BoardFormat& format = {}) {
    try {
        parse_board(SmallGame(rules), board, format);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

#define CHECK_REFUSED(text, ...) \
    CHECK_MESSAGE(refusal(__VA_ARGS__).find(text) != std::string::npos, refusal(__VA_ARGS__))

}  // namespace

TEST_CASE("move lists are read in every common form") {
    const SmallGame four{Rules{}};
    for (const char* text : {"4,4,5,3", " 4 4 5 3\r\n", "[4, 4, 5, 3]", "ddec", "DDEC",
                             "d1 d2 e1 c1", "(4;4;5;3)", "['4','4','5','3']"}) {
        CHECK_MESSAGE(position_after(four, text) == position_after(four, "4453"), text);
    }
    CHECK(position_after(four, "3342", CountFrom::zero) == position_after(four, "4453"));
    CHECK(position_after(four, "-") == four.start());
    CHECK(counts_from_zero(four.rules(), "3,3,0"));
    CHECK(!counts_from_zero(four.rules(), "1234"));
    CHECK(!counts_from_zero(four.rules(), "70"));
    const AnyGame gomoku(Gomoku{}.rules());
    CHECK(position_after(gomoku, "H8i9J10") == position_after(gomoku, "h8, i9, j10"));
    const SmallGame three(TicTacToe{}.rules());
    CHECK(position_after(three, "159") == position_after(three, "a3b2c1"));
    const SmallGame pop(PopOutFour{}.rules());
    CHECK(position_after(pop, "44P45") == position_after(pop, "4,4,p4,5"));
}

TEST_CASE("a bad list names the move at fault") {
    const SmallGame four{Rules{}};
    CHECK_THROWS_WITH(position_after(four, "4444444"), "move 7 ('4'): column 4 is full");
    CHECK_THROWS_WITH(position_after(four, "448"),
                      "move 3 ('8'): '8' is off the board: columns are 1 to 7");
    CHECK_THROWS_WITH(position_after(four, "4 banana"),
                      "move 2 ('banana'): 'banana' is not a move: columns are 1 to 7");
    CHECK_THROWS_WITH(position_after(SmallGame(TicTacToe{}.rules()), "5 b2"),
                      "move 2 ('b2'): b2 is taken");
    CHECK_THROWS_WITH(position_after(SmallGame(Rules{10, 4}), "4453"),
                      doctest::Contains("commas or spaces"));
    CHECK_THROWS_WITH(position_after(four, std::string(20'000, '1')),
                      doctest::Contains("at most 10000"));
}

TEST_CASE("boards are read in every common form") {
    const SmallGame game(Rules{4, 3});
    const auto expected = position_after(game, "1223");
    for (const char* text :
         {"....\n.X..\nXOO.",
          "\uFEFF----\r\n-x--\r\nxoo-\r\n\r\n",
          "_ _ _ _\n_ R _ _\nR Y Y _\n",
          "0000\n0100\n1220\n",
          "    \n X  \nXOO \n",
          "\n  X\nX O O\n",
          "| | | | |\n| |X| | |\n|X|O|O| |\n",
          "[ ][ ][ ][ ]\n[ ][X][ ][ ]\n[X][O][O][ ]\n",
          " 1 2 3 4\n+-+-+-+-+\n|.|.|.|.|\n+-+-+-+-+\n|.|X|.|.|\n+-+-+-+-+\n|X|O|O|.|\n+-+-+-+-+\n",
          "3 . . . .\n2 . X . .\n1 X O O .\n  a b c d\n",
          "My game\n\n....\n.X..\nXOO.\n----\n0123\n",
          "⚪⚪⚪⚪\n⚪🔴⚪⚪\n🔴🟡🟡⚪\n",
          "[[0, 0, 0, 0], [0, 1, 0, 0], [1, 2, 2, 0]]",
          "array([[ 0.,  0.,  0.,  0.],\n [ 0.,  1.,  0.,  0.],\n [ 1., -1., -1.,  0.]], "
          "dtype=float32)",
          "[[0 0 0 0]\n [0 1 0 0]\n [1 2 2 0]]",
          "[[' ', ' ', ' ', ' '], [' ', 'X', None, ''], ['X', 'O', 'O', ' ']]",
          ",,,\n,X,,\nX,O,O,\n",
          "..../.X../XOO.",
          "OOOO\nOROO\nRYYO\n",
          " ╭────────────╮\n │ ·  ·  ·  · │\n │ ·  X  ·  · │\n │ X  O (O) · │\n ╰────────────╯\n   "
          "1  2  3  4\n\nX to move.\n"}) {
        INFO(text);
        CHECK(parse_board(game, text) == expected);
    }
    CHECK(parse_board(game, "0,0,0,0,0,1,0,0,1,2,2,0", {"", CellOrder::rows}) == expected);
    CHECK(parse_board(game, "x,b,b,o,x,b,o,b,b,b,b,b,win", {"", CellOrder::columns}) == expected);
    const SmallGame three(TicTacToe{}.rules());
    CHECK(parse_board(three, " X |   |   \n---+---+---\n   | O |   \n---+---+---\n   |   | X \n") ==
          position_after(three, "159"));
    CHECK(parse_board(three, "0 1 2\n0 0 0\n0 0 0\n") == position_after(three, "23"));
}

TEST_CASE("a board in doubt, or that no game reaches, is refused with the reason") {
    const Rules four{4, 3};
    const Rules three = TicTacToe{}.rules();
    CHECK_REFUSED("give the order", four, "000001001220");
    CHECK_REFUSED("not clear which symbols", four, "....\n....\nX0..\n");
    CHECK_REFUSED("not clear which symbols", four, "OOOO\nOOOO\nXOOO\n");
    CHECK_REFUSED("accepted", four, "....\n....\nX0..\n", {"x0.", {}});
    CHECK_REFUSED("a space here could be", three, "X O\nX\n\n");
    CHECK_REFUSED("O moved after X had a line", three, "O.O\nXXX\n.O.\n");
    CHECK_REFUSED("nothing under it", four, "XO..\n....\n....\n");
    CHECK_REFUSED("take turns", four, "....\n....\nXX..\n");
    CHECK_REFUSED("has 2 rows", four, "....\nXO..\n");
    CHECK_REFUSED("does not have 4 cells", four, "....\n.....\nXO..\n");
    CHECK_REFUSED("'q' on the board", four, "....\n....\nXQ..\n");
    CHECK_REFUSED("at most 64 kB", four, std::string(70'000, '.'));
    CHECK(parse_board(ConnectFour{},
                      board_text(ConnectFour{}, position_after(ConnectFour{}, "112244553")))
              .status == Status::x_won);
}

TEST_CASE("any game's moves and board read back as they were written") {
    CHECK(rc::check([] {
        const auto all = test::every_combination(*rc::gen::inRange(1, 13), *rc::gen::inRange(1, 13),
                                                 *rc::gen::inRange(2, 6));
        Record record{AnyGame(*rc::gen::elementOf(all))};
        const AnyGame& game = record.game();
        Random random(*rc::gen::arbitrary<std::uint64_t>());
        for (int moves = random.below(150); moves > 0 && !record.position().over(); --moves)
            record.play(random_move(game, record.position(), random));
        Record again(game);
        play_moves(again, move_list(game, record.moves()));
        RC_ASSERT(again.position() == record.position());
        const auto read = parse_board(game, board_text(game, record.position()), {"xo.", {}});
        for (const Piece piece : {Piece::x, Piece::o})
            RC_ASSERT(read.pieces(piece) == record.position().pieces(piece));
    }));
}
