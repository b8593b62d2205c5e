#include "lessons/lab/course/judge.hpp"

#include <doctest/doctest.h>

#include "games/base/parallel.hpp"

using namespace inarow;
using namespace inarow::lab;

TEST_CASE("one judge serves many threads, and broken code is a fault") {
    const Judge judge(lesson_at_or_named("02-drop"));
    const std::string head =
        "#include <inarow/grid.hpp>\nbool drop(inarow::Grid&, int, inarow::Piece) ";
    const std::vector<std::pair<std::string, std::string>> files{
        {head + "{ return true }", "compile-error"},
        {head + "{ for (;;) {} }", "hang"},
        {head + "{ throw 1; }", "crash"},
        {head + "{ return false; }", "refuses-column"},
        {"#include <inarow/game.hpp>\n", "compile-error"},
        {"", "compile-error"}};
    std::vector<Report> reports(files.size());
    run_in_parallel(files.size(), [&](std::size_t i) {
        reports[i] = judge.check({"drop.cpp", files[i].first}, {});
    });
    for (std::size_t i = 0; i < files.size(); ++i) {
        CHECK(reports[i].faults.at(0).id == files[i].second);
        CHECK(reports[i].score() == 0);
    }
}

TEST_CASE("reference code reaches a confined file") {
    const Judge judge(lesson_at_or_named("06-game-over"));
    const Conditions confined{.seed = 99, .confinement = host::Confinement::bubblewrap};
    CHECK(judge.check(judge.lesson().source(lesson_file::solution), confined).passed());
}

TEST_CASE("an invented rule may need the opponent's pieces") {
    const Judge judge(lesson_at_or_named("09-policies"));
    host::Source mine = judge.lesson().source(lesson_file::solution);
    mine.text.insert(mine.text.find("const int bottom"),
                     "return grid.at(5, 2) == piece && grid.at(5, 3) == opponent(piece) && "
                     "grid.at(5, 4) == piece;");
    CHECK(judge.check(mine, {}).passed());
}
