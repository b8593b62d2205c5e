#include <doctest/doctest.h>

#include "games/base/parallel.hpp"
#include "lessons/lab/course/course.hpp"
#include "lessons/lab/course/formula.hpp"
#include "lessons/lab/course/handout.hpp"
#include "lessons/lab/course/judge.hpp"
#include "lessons/lab/course/markdown.hpp"
#include "lessons/lab/course/passages.hpp"
#include "lessons/lab/course/proofread.hpp"
#include "lessons/lab/course/verify.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using namespace inarow::lab;
using test::contains;

namespace {

Lesson course_lesson(std::string_view name) {
    return Lesson::load(stock_lessons_path() / name);
}

struct EditableLesson {
    ScratchFolder scratch;
    fs::path folder = scratch.path() / "15-mine";

    EditableLesson() { copy_lesson(course_lesson("02-drop"), folder, {}); }

    void edit(std::string_view file, std::string_view old, std::string_view with) const {
        std::string text = read_file(folder / file);
        write_file(folder / file, text.replace(text.find(old), old.size(), with));
    }

    std::string refusal() const {
        try {
            Lesson::load(folder);
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }
};

}  // namespace

TEST_CASE("formulas follow the board") {
    CHECK(evaluate("lines", {}) == 69);
    CHECK(evaluate("height*(width-connect+1)", {}) == 24);
    CHECK(evaluate("lines", {3, 3, 3}) == 8);
    for (const char* bad : {"", "width+", "(1", "1/0", "depth", "999999*999999"}) {
        CHECK_THROWS_AS(evaluate(bad, {}), Error);
    }
    CHECK(fill_numbers(
              "Four<!--connect--> on 7<!--width-->x6<!--height-->, `c <= 3`<!--width-connect-->",
              {9, 8, 5}) == "Five on 9x8, `c <= 4`");
    CHECK_THROWS_AS(picture_from("X 0 width", {}), Error);
}

TEST_CASE("a handout matches the term's board, or keeps its own") {
    const Lesson lesson = course_lesson("02-drop");
    const std::string wide = handout(lesson, {9, 7, 5});
    CHECK(contains(wide, "such as -1 or 9."));
    CHECK(contains(wide, "  8  9\n"));
    CHECK_FALSE(contains(wide, "<!--"));
    CHECK_FALSE(contains(wide, "](../"));
    CHECK(contains(handout(lesson, {9, 7, 5}, Pictures::svg), "A 9 by 7 board"));
    CHECK(handout(lesson, {20, 20, 5}) == handout(lesson, {}));
}

TEST_CASE("Markdown reads the same with any line ends, and its tables reach a page") {
    const std::string text = markdown_for_terminal("# A\n\n```text\nb\n```\nc\n", {});
    CHECK(text == "# A\n\n    b\nc\n");
    CHECK(markdown_for_terminal("# A\r\n\r\n```text\r\nb\r\n```\r\nc\r\n", {}) == text);
    CHECK(split_passages("# A\r\r```text\rb\r```\rc\r", "").at(2).text == "b\n");
    CHECK(
        contains(markdown_as_html("| a |\n|---|\n| `<b>` |\n"), "<td><code>&lt;b&gt;</code></td>"));
}

TEST_CASE("a mistake in lesson.toml names its line and key") {
    const EditableLesson mine;
    SUBCASE("misspelt") {
        mine.edit("lesson.toml", "title", "titel");
        CHECK(contains(mine.refusal(), "lesson.toml:2: titel: "));
        CHECK(contains(mine.refusal(), "Did you mean 'title'?"));
    }
    SUBCASE("a path for a file name") {
        mine.edit("lesson.toml", "drop.cpp", "../drop.cpp");
        CHECK(contains(mine.refusal(), "lesson.toml:3: exercise: "));
    }
    SUBCASE("a later format") {
        mine.edit("lesson.toml", "format = 1", "format = 2");
        CHECK(contains(mine.refusal(), "reads format 1"));
    }
}

TEST_CASE("proofreading finds each kind of untruth") {
    const EditableLesson mine;
    const std::string output = "column 0: 2 2 2\ncolumn 1: 1 1 1\ncolumn 2: -1 -1 -1\n";
    const Lesson lesson = Lesson::load(mine.folder);
    REQUIRE(proofread(lesson, output).empty());
    mine.edit("README.md", "7<!--width-->", "8<!--width-->");
    mine.edit("README.md", "bool drop(", "bool fall(");
    mine.edit("README.md", "1 1 1", "1 1 2");
    mine.edit("README.md", "(X)", "(O)");
    mine.edit("README.md", "placement.hpp)", "nowhere.hpp)");
    CHECK(proofread(lesson, output).size() == 5);
    fill_blocks(lesson, output);
    CHECK(proofread(lesson, output).size() == 3);
}

TEST_CASE("verify fails a lesson whose starter passes or whose diagnosis is wrong") {
    const EditableLesson mine;
    write_file(mine.folder / "starter.cpp", read_file(mine.folder / "solution.cpp"));
    write_file(mine.folder / "wrong.toml",
               "format = 1\n[[wrong]]\nfault = 'floats'\nedits = [['row >= 0', 'row > 0']]\n");
    const test::Ran ran = test::run({"inarow-lab", "verify", mine.folder});
    CHECK(ran.status == 1);
    CHECK(contains(ran.out, "starter.cpp passes"));
    CHECK(contains(ran.out, "expected floats, but it gets missed-top"));
}

TEST_CASE("verify finds what a copied lesson has carried along") {
    const EditableLesson mine;
    mine.edit("solution.cpp", "bool drop(", "bool fall(");
    const std::vector<std::string> problems = verify_lesson(Lesson::load(mine.folder)).problems;
    REQUIRE(problems.size() == 2);
    CHECK(contains(problems[0], "supplies drop, which is not in 15-mine/solution.cpp"));
    CHECK(contains(problems[1], "adapter"));
}

TEST_CASE("one judge serves many threads, and broken code is a fault") {
    const Judge judge(course_lesson("02-drop"));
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
    const Judge judge(course_lesson("06-game-over"));
    const Conditions confined{.seed = 99, .confinement = host::Confinement::bubblewrap};
    CHECK(judge.check(judge.lesson().source(lesson_file::solution), confined).passed());
}

TEST_CASE("a pack holds only the help that is offered") {
    const EditableLesson mine;
    write_file(mine.folder / "solution-old.cpp", "secret");
    const fs::path pack = mine.scratch.path() / "pack";
    write_pack({"A \"term\"", {{"One", {Lesson::load(mine.folder)}}}, {8, 7, 4}, {true, false}},
               pack);
    const Course course = read_pack(pack);
    CHECK(course.title == "A \"term\"");
    CHECK(course.board == Rules{8, 7, 4});
    CHECK(course.lessons().at(0).has(lesson_file::hints));
    CHECK_FALSE(course.lessons().at(0).has(lesson_file::solution));
    CHECK_FALSE(course.lessons().at(0).has("solution-old.cpp"));
}
