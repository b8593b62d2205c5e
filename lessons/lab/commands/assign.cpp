#include <fmt/format.h>

#include <atomic>

#include "games/base/parallel.hpp"
#include "games/base/paths.hpp"
#include "games/base/text.hpp"
#include "games/catalogue/games.hpp"
#include "games/ui/progress.hpp"
#include "lessons/lab/assign/autograder.hpp"
#include "lessons/lab/assign/handouts.hpp"
#include "lessons/lab/assign/student_pack.hpp"
#include "lessons/lab/commands/instructor.hpp"
#include "lessons/lab/submissions/archive.hpp"

namespace inarow::lab::commands {
namespace {

void name_lessons_on_other_boards(const CourseFile& course) {
    for (const Assignment& stage : course.stages) {
        for (const Task& task : stage.tasks) {
            const Lesson& lesson = task.lesson;
            if (lesson.board_for(stage.board) == stage.board) continue;
            fmt::print("{} does not support this term's board, and keeps its own: {}.\n",
                       printable(lesson.name), describe(lesson.own_board));
        }
    }
}

void write_term(const CourseFile& course, const fs::path& out) {
    for (const auto& [name, page] : handout_pages(course, course.stages.size())) {
        write_file(out / "handouts" / name, page);
    }
    ProgressLine progress;
    std::atomic<std::size_t> done = 0;
    run_in_parallel(course.stages.size(), [&](std::size_t index) {
        const Assignment& stage = course.stages[index];
        write_zip(out / "students" / (stage.name + ".zip"), student_pack(course, index + 1));
        if (runs_on_gradescope) {
            write_zip(out / "gradescope" / (stage.name + ".zip"), autograder_files(stage));
        }
        progress.show(++done, course.stages.size(), "stages");
    });
}

void describe_term(const CourseFile& course, const fs::path& out) {
    for (const Assignment& stage : course.stages) {
        fmt::print("Stage {}: {}, {} points\n", stage.name,
                   counted(std::ssize(stage.tasks), "lesson"), stage.points().text());
    }
    fmt::print(
        "\nIn {}:\n"
        "  handouts/index.html     to print or post\n"
        "  students/STAGE.zip      for students: that stage and those before it, {} solutions\n",
        printable(out.string()), course.offer.solutions ? "WITH" : "without");
    fmt::print("{}",
               runs_on_gradescope
                   ? "  gradescope/STAGE.zip    for Gradescope only: it holds your seed\n"
                   : "There are no Gradescope archives: make those on x86-64 Linux or WSL.\n");
}

}  // namespace

cli::Exit assign(cli::Options& options) {
    std::string out;
    bool example = false;
    options.text("out", "DIR", out,
                 "the folder for handouts, student packs and Gradescope archives");
    options.flag("example", example, "write a commented course file, with a new private seed");
    const auto words = options.parse({"COURSE.toml (--out DIR | --example)",
                                      "inarow-lab assign course.toml --example\n"
                                      "inarow-lab assign course.toml --out term"},
                                     1);
    const std::string command = invocation("inarow-lab") + " assign ";
    if (words.empty())
        throw Error("name a course file. To start one: " + command + "course.toml --example");
    if (example) {
        if (!write_new_file(words[0], example_course_file())) {
            throw Error(words[0] + " exists already, and is unchanged");
        }
        fmt::print("Wrote {}. Edit it, then run:\n  {}{} --out term\n", printable(words[0]),
                   command, shell_word(words[0]));
        if (out.empty()) return cli::Exit::success;
    }
    const CourseFile course = CourseFile::read(words[0]);
    if (out.empty()) throw Error("say where to write, as in --out term");
    name_lessons_on_other_boards(course);
    write_term(course, out);
    describe_term(course, out);
    return cli::Exit::success;
}

}  // namespace inarow::lab::commands
