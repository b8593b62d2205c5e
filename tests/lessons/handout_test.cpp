#include "lessons/lab/course/handout.hpp"

#include <doctest/doctest.h>

#include "lessons/lab/course/course.hpp"
#include "lessons/lab/course/formula.hpp"
#include "lessons/lab/course/markdown.hpp"
#include "lessons/lab/course/passages.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using namespace inarow::lab;
using test::contains;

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
    const Lesson lesson = lesson_at_or_named("02-drop");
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
