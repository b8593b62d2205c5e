// The commands that need no compiler: list, hint, solution and reset.

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "lessons/lab/commands/student.hpp"
#include "lessons/lab/workspace/screen.hpp"

namespace inarow::lab::commands {
namespace {

std::string standing_text(Standing standing, const Style& style) {
    if (standing == Standing::passed) return style.paint(Tone::good, "passed ");
    return standing == Standing::started ? style.paint(Tone::warning, "started") : "       ";
}

}  // namespace

cli::Exit list(cli::Options& options) {
    options.parse({"", "inarow-lab list"}, 0);
    if (!Workspace::find(fs::current_path())) {
        for (const Lesson& lesson : load_lessons(stock_lessons_path())) {
            fmt::print("{:<20}{}\n", lesson.name, lesson.title);
        }
        fmt::print("\nThis folder is not a workspace. Go into yours, or make one with: {}\n",
                   lab_command("init"));
        return cli::Exit::success;
    }
    const Workspace workspace = Workspace::here();
    const Style style(stdout);
    const Lesson* next = workspace.next_lesson();
    for (const Stage& stage : workspace.course().stages) {
        if (!stage.name.empty())
            fmt::print("{}\n", style.paint(Tone::strong, printable(stage.name)));
        for (const Lesson& lesson : stage.lessons) {
            fmt::print("{} {:<20}{}  {}\n",
                       next != nullptr && next->name == lesson.name ? '>' : ' ',
                       printable(lesson.name), standing_text(workspace.standing(lesson), style),
                       printable(lesson.title));
        }
    }
    fmt::print("\n{}", progress_text(workspace, style));
    return cli::Exit::success;
}

cli::Exit hint(cli::Options& options) {
    const auto words = options.parse({"[LESSON]", "inarow-lab hint",
                                      "Each time shows one more hint, after those you have seen."},
                                     1);
    const Workspace workspace = Workspace::here();
    fmt::print("{}", next_hints_text(workspace, workspace.choose(words), Style(stdout)));
    return cli::Exit::success;
}

cli::Exit solution(cli::Options& options) {
    bool spoil = false;
    options.flag("spoil", spoil, "show it though you have not passed");
    const auto words = options.parse({"[LESSON] [--spoil]", "inarow-lab solution 02-drop"}, 1);
    const Workspace workspace = Workspace::here();
    const Lesson& lesson = workspace.choose(words);
    if (!workspace.course().offer.solutions || !lesson.has(lesson_file::solution)) {
        throw Error("this course does not offer a solution to " + lesson.name);
    }
    if (!spoil && !workspace.ever_passed(lesson)) {
        fmt::print(stderr, "You have not passed {} yet. To see its solution anyway: {}\n",
                   lesson.name, lab_command("solution " + lesson.name + " --spoil"));
        return cli::Exit::failed_check;
    }
    fmt::print("{}", lesson.source(lesson_file::solution).text);
    return cli::Exit::success;
}

cli::Exit reset(cli::Options& options) {
    const auto words = options.parse(
        {"[LESSON]", "inarow-lab reset 02-drop", "Your version is kept beside the fresh file."}, 1);
    const Workspace workspace = Workspace::here();
    const Lesson& lesson = workspace.choose(words);
    const auto copy = workspace.reset(lesson);
    fmt::print("{}/{} is the starter again.\n", lesson.name, lesson.exercise);
    if (copy) fmt::print("Your version is in {}/{}\n", lesson.name, copy->filename().string());
    return cli::Exit::success;
}

}  // namespace inarow::lab::commands
