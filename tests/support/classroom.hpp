// A course of two tiny lessons, and submissions for it whose scores are known.
#pragma once

#include <string>
#include <vector>

#include "lessons/lab/submissions/archive.hpp"
#include "tests/support/programs.hpp"

namespace inarow::test {

inline void write_tree(const fs::path& folder, const lab::FileTree& files) {
    for (const auto& [path, bytes] : files) write_file(folder / path, bytes);
}

inline lab::FileTree unzip(const fs::path& zip) {
    lab::FileTree files;
    lab::visit_entries(zip, [&](const lab::Entry& entry) { files[entry.path] = entry.read(); });
    return files;
}

// An answer to the lessons below that starts its count at `first_column`.
inline std::string counting_from(const std::string& first_column, const std::string& extra = {}) {
    return "#include <inarow/grid.hpp>\n" + extra +
           "\nint count_x(const inarow::Grid& grid) {\n    int count = 0;\n"
           "    for (int row = 0; row < grid.rows(); ++row)\n"
           "        for (int column = " +
           first_column +
           "; column < grid.columns(); ++column)\n"
           "            count += grid.at(row, column) == inarow::Piece::x;\n    return count;\n}\n";
}

// Three quarters of the marks are for the middle of the board, and one for its first column.
inline lab::FileTree counting_lesson(const std::string& exercise, const std::string& boards) {
    return {{"lesson.toml",
             "format = 1\ntitle = \"Counting\"\nexercise = \"" + exercise + "\"\n" + boards},
            {"README.md",
             "# Counting\n\nThere are 42<!--cells--> cells.\n\n<!-- picture moves 1 2 "
             "-->\n```text\n```\n"},
            {"hints.md", "## Hint 1\n\nUse two loops.\n"},
            {"example.cpp", "int main() {}\n"},
            {"starter.cpp",
             "#include <inarow/grid.hpp>\nint count_x(const inarow::Grid&) { return 0; }\n"},
            {"solution.cpp", counting_from("0", "// the model answer")},
            {"adapter.hpp",
             "#include <inarow_guest/call.hpp>\nextern \"C\" void "
             "inarow_answer(inarow::guest::Call& call) "
             "{ call.numbers[0] = count_x(call.grid); }\n"},
            {"checks.cpp", R"code(#include <inarow_lesson/checks.hpp>
using namespace inarow::lesson;
void check_lesson(Lab& lab) {
    const auto expect_one = [&](const char* moves, const char* id) {
        const Question question = about(lab.position(lab.rules(), moves), "count_x(grid)");
        if (lab.ask(question).call.numbers[0] != 1) lab.fail(question, {id, "You miss an X.", "1", "0"});
    };
    lab.part("the middle", 3, [&] { expect_one("3", "missed-middle"); });
    lab.part("the edge", 1, [&] { expect_one("1", "missed-edge"); });
})code"}};
}

// `course.toml` has the stage `both`, of 20-count (8 points) and 21-again (4 points).
struct Classroom {
    ScratchFolder scratch;
    fs::path root = scratch.path();

    Classroom() {
        write_tree(root / "20-count", counting_lesson("count.cpp", "[boards]\nwidth = [4, 9]\n"));
        write_tree(root / "21-again", counting_lesson("again.cpp", ""));
        write_file(root / "course.toml", R"(format = 1
title = "Counting <b>class</b>"
seed = 918273645
board = { width = 8 }
[[stage]]
name = "both"
lessons = [{ folder = "20-count", points = 8 }, { folder = "21-again", points = 4 }]
)");
    }

    Ran lab(std::vector<std::string> words) const {
        words.insert(words.begin(), "inarow-lab");
        return run(words, {}, root);
    }

    Ran grade(const std::string& submissions, std::vector<std::string> more) const {
        more.insert(more.begin(),
                    {"grade", submissions, "--course", "course.toml", "--out", "out"});
        return lab(more);
    }

    std::string output(const std::string& file) const { return read_file(root / "out" / file); }
};

}  // namespace inarow::test
