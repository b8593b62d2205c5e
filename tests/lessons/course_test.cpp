#include <doctest/doctest.h>

#include "lessons/lab/course/course.hpp"
#include "lessons/lab/course/proofread.hpp"
#include "lessons/lab/course/verify.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using namespace inarow::lab;
using test::contains;

namespace {

struct EditableLesson {
    ScratchFolder scratch;
    fs::path folder = scratch.path() / "15-mine";

    EditableLesson() { copy_lesson(lesson_at_or_named("02-drop"), folder, {}); }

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
