// The manual's code compiles, and its commands succeed. install_test.cpp has its CMake projects.

#include <inarow/notation/text.hpp>

#include "tests/support/lessons.hpp"
#include "tests/support/manual.hpp"

#include "games/host/compiler.hpp"
#include "lessons/lab/course/lesson.hpp"
#include "tests/support/classroom.hpp"
#include "tests/support/players.hpp"

namespace inarow::test {
namespace {

std::vector<fs::path> manual_pages() {
    std::vector<fs::path> pages{source_path("README.md")};
    for (const auto& entry : fs::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    }
    return pages;
}

// All the files that the pages ask a reader to have, and a `./run` that builds nothing.
void furnish(const fs::path& home) {
    write_tree(home,
               {{"mine.cpp", solution_of("08-any-size") + player_source()},
                {"export.csv", "Student,ID,Section,Game (7)\nPoints Possible,,,35\nOne,11,A,\n"},
                {"run",
                 "#!/bin/sh\ncase $1 in test) ;; lab) shift; inarow-lab \"$@\" ;; *) inarow \"$@\" "
                 ";; esac\n"}});
    fs::permissions(home / "run", fs::perms::owner_all);
    lab::write_zip(home / "submissions.zip",
                   {{"one_11_1_horizontal.cpp", solution_of("04-horizontal")},
                    {"one_11_2_player.cpp", player_source()}});
    write_tree(home / "my-lessons/15-pop", lab::read_tree(lab::stock_lessons_path() / "02-drop"));
    const auto files = blocks_in("docs/writing-a-lesson.md", "toml");
    write_tree(home / "my-lessons/15-pop",
               {{"lesson.toml", files.at(0)}, {"wrong.toml", files.at(1)}});
}

TEST_CASE("every C++ block compiles, and every program runs and prints something") {
    int programs = 0;
    for (const fs::path& page : manual_pages()) {
        for (const std::string& code : blocks_in(page, "cpp")) {
            const bool whole = contains(code, "int main(");
            // A fragment may call the functions that lessons ask for.
            const host::Source source{page.filename(),
                                      whole ? code : "#include \"supplied.hpp\"\n" + code,
                                      source_path("lessons/lab/supplied")};
            const auto binary = host::compile(
                source, {.kind = whole ? host::Build::Kind::program : host::Build::Kind::checked,
                         .flags = {"-O0", "-I", shared_path("lesson-include")},
                         .cache = false});
            if (!whole) continue;
            const auto ran = host::run_to_end({.words = {binary.path}});
            CHECK_MESSAGE((ran.ending.ok() && !ran.output.empty()), code);
            ++programs;
        }
    }
    CHECK(programs >= 3);
}

TEST_CASE("every shell block succeeds, and so does every command in a table") {
    int scripts = 0;
    for (const fs::path& page : manual_pages()) {
        const ScratchFolder home;
        furnish(home.path());
        for (std::string script : blocks_in(page, "sh")) {
            if (const std::size_t at = script.find("inarow-lab watch"); at != std::string::npos)
                script.insert(at, "echo q | ");
            run_script(script, home.path());
            ++scripts;
        }
        const std::string text = read_file(page);
        for (const std::string_view line : split(text, "\n")) {
            if (line.starts_with("| `inarow"))
                run_script(std::string(split(line, "`")[1]), home.path());
        }
    }
    CHECK(scripts >= 10);
}

TEST_CASE("the instructor's guide has a real course file") {
    const ScratchFolder home;
    write_file(home.path() / "course.toml",
               "format = 1\n" + blocks_in("docs/instructors.md", "toml").at(0));
    CHECK(contains(run_script("inarow-lab assign course.toml --out term", home.path()),
                   "3 lessons, 35 points"));
}

TEST_CASE("the README's diagnosis is a real one") {
    const ScratchFolder home;
    write_file(home.path() / "mine.cpp", R"(#include <inarow/grid.hpp>
bool has_won(const inarow::Grid& grid, inarow::Piece piece) {
    const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};
    for (const auto [down, across] : steps)
        for (int row = 0; row < grid.rows(); ++row)
            for (int column = 0; column < grid.columns() - (down < 0 ? 4 : 0); ++column) {
                int run = 0;
                for (int r = row, c = column; grid.contains(r, c) && grid.at(r, c) == piece; r += down, c += across) ++run;
                if (run >= grid.connect()) return true;
            }
    return false;
})");
    const std::string report = run({"inarow-lab", "check", "mine.cpp"}, {}, home.path()).out;
    CHECK_MESSAGE(contains(report, blocks_in("README.md", "text").at(0)), report);
}

}  // namespace
}  // namespace inarow::test
