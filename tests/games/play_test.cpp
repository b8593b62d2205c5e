#include <doctest/doctest.h>

#include <inarow/notation/board.hpp>

#include "games/analysis/review.hpp"
#include "games/play/saved_game.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using test::contains;
using test::run;

TEST_CASE("the default opponent blocks") {
    CHECK(contains(run({"inarow", "play"}, "1\n1\n1\n").out, "O plays 1."));
}

TEST_CASE("play names the right result, and asks for nothing more") {
    const auto ending = [](const char* game, const char* input) {
        const std::string out = run({"inarow", "play", game, "--o", "human"}, input).out;
        return out.substr(out.rfind("to move"));
    };
    CHECK(contains(ending("connect4", "1\n2\n1\n2\n1\n2\n1\n2\n"), "X wins.\nMoves: 1212121\n"));
    CHECK(contains(ending("connect4", "1\n2\n1\n2\n1\n2\n3\n2\n"), "O wins."));
    CHECK(contains(ending("tictactoe", "1\n2\n3\n4\n5\n6\n8\n7\n9\n"), "X wins."));
    CHECK(contains(ending("tictactoe", "1\r\n2\r\n3\r\n5\r\n4\r\n6\r\n8\r\n7\r\n9\r\n"), "Draw"));
}

TEST_CASE("a bad move gets one line, and the same player moves again") {
    const auto played =
        run({"inarow", "play", "--o", "human", "--moves", "111111"}, "1\n0\n8\n-1\nx\n5\n");
    CHECK(played.status == 0);
    CHECK(std::ranges::count(played.err, '\n') == 5);
    CHECK(contains(played.err, "column 1 is full"));
    CHECK(contains(played.out, "To resume: inarow play connect4 --moves 1111115 --o human\n"));
}

TEST_CASE("undo goes back to the person's last move, and hint suggests one") {
    CHECK(contains(run({"inarow", "play"}, "1\n2\nundo\nquit\n").out, "--moves 14\n"));
    CHECK(contains(run({"inarow", "play", "--o", "human"}, "1\n2\n3\nundo\nundo\n").out,
                   "--moves 1 "));
    CHECK(contains(run({"inarow", "play"}, "undo\n").err, "no move to undo"));
    CHECK(contains(run({"inarow", "play", "--moves", "121212"}, "hint\n").out,
                   "Try 1. With best play it wins in 1."));
}

TEST_CASE("a saved game keeps its rules and players, and never replaces another file") {
    const ScratchFolder folder;
    write_file(folder.path() / "game.json", "notes");
    const auto first = run({"inarow", "play", "cylinder", "--width", "5", "--o", "human"},
                           "1\nsave game.json\nsave\n", folder.path());
    CHECK(contains(first.err, "exists already"));
    CHECK(contains(first.out, "--resume game-2.json"));
    CHECK(read_file(folder.path() / "game.json") == "notes");
    const auto second =
        run({"inarow", "play", "--resume", "game-2.json"}, "1\n2\n2\n5\n5\n4\n", folder.path());
    CHECK(contains(second.out, "X wins."));
}

TEST_CASE("a saved game of format 1 opens whole, and is written the same") {
    const std::string text = read_file(test::source_path("tests/games/fixtures/saved-game-1.json"));
    const SavedGame saved = read_saved_game(text);
    CHECK(saved.rules == Rules{5, 4, 3, Placement::pop_out, Wrap::columns});
    const AnyRecord record = saved.replay(AnyGame(saved.rules));
    CHECK(board_text(record.game(), record.position()) == ".....\n.....\n.....\nXX...\n");
    CHECK(write_saved_game(saved_game(record, saved.players)) == text);
}

TEST_CASE("a damaged saved game is refused with the cause, and cannot run code") {
    const std::string good = write_saved_game({});
    const auto changed = [&](std::string_view from, std::string_view to) {
        return std::string(good).replace(good.find(from), from.size(), to);
    };
    CHECK_THROWS_WITH(read_saved_game(good.substr(0, 50)), doctest::Contains("not valid JSON"));
    CHECK_THROWS_WITH(read_saved_game(changed("\"version\": 1", "\"version\": 2")),
                      doctest::Contains("upgrade"));
    CHECK_THROWS_WITH(read_saved_game(changed("7", "\"7\"")), doctest::Contains("\"width\""));
    CHECK_THROWS_WITH(read_saved_game(changed("7", "70")), doctest::Contains("width must be"));
    CHECK(contains(run({"inarow", "play", "--resume", "-"}, changed("blocker", "other.cpp")).err,
                   "give it with --o"));
}

TEST_CASE("the review finds the move that threw the result away") {
    AnyRecord record(AnyGame(Rules{3, 3, 3, Placement::anywhere}));
    play_moves(record, "1593748");
    const auto slip = find_slip(record);
    REQUIRE(slip.has_value());
    CHECK((slip->index == 3 && slip->before == 0 && slip->after == -1));
    CHECK(move_name(record.game(), slip->better) == "b3");
    CHECK(contains(run({"inarow", "play", "tictactoe"}, "1\n9\n7\n8\n").out,
                   "At move 4, O played c3 and turned a draw into a loss."));
}
