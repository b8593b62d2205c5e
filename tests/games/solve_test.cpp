#include <doctest/doctest.h>

#include "games/analysis/book.hpp"
#include "games/engine/solving.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using test::contains;
using test::run;

TEST_CASE("solve keeps the order, reports a bad line by number and solves the rest") {
    const auto solved = run({"inarow", "solve", "connect4", "--no-book"},
                            "\uFEFF4455 18\r\n\r\n448\n121212\r4455,2\n44553");
    CHECK(solved.out == "4455 18\n121212 18\n44553 -18\n");
    CHECK((contains(solved.err, "line 3: move 3") && contains(solved.err, "line 5:")));
    CHECK(solved.status == 2);
}

TEST_CASE("solve gives signs, every move, other boards and pop-out") {
    CHECK(run({"inarow", "solve", "--weak", "--moves", "4455"}).out == "4455 1\n");
    CHECK(run({"inarow", "solve", "tictactoe", "--analyze"}, "159\n").out ==
          "159 -1000 0 -2 0 -1000 0 -2 0 -1000\n");
    CHECK(run({"inarow", "solve", "--width", "6", "--height", "4"}, "-\n").out == "- -1\n");
    CHECK(run({"inarow", "solve", "--width", "12", "--height", "7"}, "10,10,11,11\n").out ==
          "10,10,11,11 39\n");
    CHECK(run({"inarow", "solve", "popout", "--depth", "6"}, "4455\n44553\n-\n").out ==
          "4455 win 3\n44553 loss 2\n- unknown\n");
}

TEST_CASE("a time limit gives the bounds proven so far") {
    const auto stopped =
        run({"inarow", "solve", "--width", "9", "--height", "9", "--time", "50ms"}, "-\n");
    CHECK((contains(stopped.out, "..") && stopped.status == 1));
}

TEST_CASE("the book has the published scores of the openings, and is under a megabyte") {
    CHECK(fs::file_size(shared_path("data/connect4.book")) < 1'000'000);
    CHECK(run({"inarow", "solve", "--analyze"}, "-\n").out == "- -2 -1 0 1 0 -1 -2\n");
    CHECK(run({"inarow", "move", "--player", "perfect"}).out == "4\n");
}

TEST_CASE("a new book agrees with the solver, and its making resumes") {
    const ScratchFolder folder;
    const auto make = [&](const char* depth) {
        return run({"inarow", "book", "new.book", "--moves", "444444171771", "--slow", "100",
                    "--depth", depth},
                   "", folder.path())
            .status;
    };
    REQUIRE(make("1") == 0);
    const auto journal = read_file(folder.path() / "new.book.journal");
    REQUIRE(make("2") == 0);
    CHECK(read_file(folder.path() / "new.book.journal").starts_with(journal));
    const Book book(read_file(folder.path() / "new.book"));
    const AnyGame game{Rules{}};
    AnySolver solver({}, {});
    int found = 0;
    for (const char column : std::string_view("123567")) {
        const AnyPosition position = position_after(game, std::string("444444171771") + column);
        const auto entry = book.find(position);
        if (!entry) continue;
        ++found;
        CHECK(entry->score == solver.solve(position).lower);
        CHECK(entry->score == -solver.solve(game.play(position, entry->move)).lower);
    }
    CHECK(found >= 2);
}

TEST_CASE("a quick win is found on a board that is far too big to solve") {
    CHECK(test::run({"inarow", "solve", "gomoku", "--moves", "h8,a1,i8,a3,j8,a5"}).out ==
          "h8,a1,i8,a3,j8,a5 109\n");
}
