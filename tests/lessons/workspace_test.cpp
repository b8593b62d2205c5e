#include <thread>

#include <doctest/doctest.h>

#include "lessons/lab/workspace/workspace.hpp"
#include "tests/support/lessons.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using namespace inarow::lab;
using test::contains;
using test::solution_of;

namespace {

struct Desk {
    ScratchFolder scratch;
    fs::path root = scratch.path() / "my work";
    fs::path drop = root / "02-drop/drop.cpp";

    test::Ran type(std::vector<std::string> words, std::string_view input = {}) const {
        words.insert(words.begin(), "inarow-lab");
        return test::run(words, input, root);
    }

    // The pack of format 1, whose one lesson is 02-drop.
    fs::path make_pack() const {
        fs::path pack = scratch.path() / "pack";
        fs::copy(test::source_path("tests/lessons/fixtures/pack-1"), pack);
        copy_lesson(lesson_at_or_named("02-drop"), pack / "lessons/02-drop", {});
        return pack;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Desk, "a student fails, takes hints, passes and resets") {
    REQUIRE(test::run({"inarow-lab", "init", root}).status == 0);
    CHECK(type({"check", "2"}).status == 1);
    CHECK_FALSE(contains(type({"hint"}).out, "hint 2"));
    CHECK(contains(type({"hint"}).out, "02-drop: hint 2 of 3"));
    CHECK(type({"solution"}).out.empty());
    CHECK(type({"check", "dorp"}).status == 2);

    const std::string mine = "\uFEFF// mine\r\n" + solution_of("02-drop");
    write_file(drop, mine);
    CHECK(type({"check", "02-drop/drop.cpp"}).status == 0);
    CHECK(contains(type({"list"}).out, "1 of "));
    CHECK(type({"solution", "drop"}).out == solution_of("02-drop"));

    CHECK(type({"init"}).status == 0);
    CHECK(type({"reset", "drop"}).status == 0);
    write_file(drop, "second try");
    CHECK(type({"reset", "drop"}).status == 0);
    CHECK(read_file(root / "02-drop/drop.cpp.1.bak") == mine);
    CHECK(read_file(root / "02-drop/drop.cpp.2.bak") == "second try");
    CHECK(contains(type({"list"}).out, "0 of "));
}

TEST_CASE_FIXTURE(Desk, "an update corrects only what the student has not changed") {
    const fs::path pack = make_pack();
    CHECK(set_up_workspace(root, pack).new_lessons.size() == 1);
    CHECK(contains(read_file(root / "02-drop/README.md"), "such as -1 or 9."));
    CHECK(type({"solution", "--spoil"}).status == 2);
    CHECK(contains(type({"hint"}).out, "no hints"));

    write_file(drop, "my work");
    write_file(pack / "lessons/02-drop/starter.cpp", "new starter");
    write_file(pack / "lessons/02-drop/example.cpp", "new example");
    const Changes changes = set_up_workspace(root, pack);
    CHECK(changes.kept == std::vector<fs::path>{"02-drop/drop.cpp"});
    CHECK(read_file(drop) == "my work");
    CHECK(read_file(root / "02-drop/example.cpp") == "new example");

    fs::remove(pack / "lessons/02-drop/checks.cpp");
    CHECK_THROWS_AS(set_up_workspace(root, pack), Error);
    CHECK(Workspace(root).course().title == "Autumn");

    fs::remove_all(root / ".inarow");
    set_up_workspace(root);
    CHECK(read_file(drop) == "my work");
}

TEST_CASE_FIXTURE(Desk, "a workspace of format 1 opens") {
    fs::copy(test::source_path("tests/lessons/fixtures/workspace-1"), root,
             fs::copy_options::recursive);
    CHECK(contains(type({"hint"}).out, "03-turns: hint 2 of 3"));
}

TEST_CASE_FIXTURE(Desk, "a student plays their own game, on reference code where they are stuck") {
    set_up_workspace(root);
    CHECK(type({"play"}).status == 2);
    write_file(root / "06-game-over/game_over.cpp", solution_of("06-game-over"));
    write_file(root / "01-grid/grid.cpp", solution_of("01-grid"));
    write_file(drop, "not C++");
    const test::Ran ran = type({"play"}, "1\n2\nx\n1\n2\n1\n2\n1\n");
    CHECK(contains(ran.out, "Your code: is_full, play_game, display."));
    CHECK(contains(ran.out, "X O . . . . . \n1 2 3 4 5 6 7 \nX wins!"));
}

TEST_CASE_FIXTURE(Desk, "watch sees a save that keeps the file's time") {
    set_up_workspace(root, make_pack());
    const auto in = Descriptor::temporary_file();
    const auto out = Descriptor::temporary_file();
    const host::Child watch({.words = {install_root() / "bin/inarow-lab", "watch"},
                             .descriptors = {in.number(), out.number(), out.number()},
                             .folder = root});
    const auto appears = [&](std::string_view text) {
        for (int looks = 0; looks < 6000 && !contains(out.contents(1 << 20), text); ++looks) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        return contains(out.contents(1 << 20), text);
    };
    REQUIRE(appears("0 of 1 passed"));
    const auto time = fs::last_write_time(drop);
    write_file(drop, solution_of("02-drop"));
    fs::last_write_time(drop, time);
    CHECK(appears("Every lesson has passed."));
}
