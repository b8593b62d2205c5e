// The commands that run a program: show, run and play.

#include <cstring>

#include <fmt/ranges.h>

#include "games/base/text.hpp"
#include "lessons/lab/commands/student.hpp"
#include "lessons/lab/course/builds.hpp"
#include "lessons/lab/course/handout.hpp"
#include "lessons/lab/course/markdown.hpp"
#include "lessons/lab/workspace/own_game.hpp"
#include "lessons/lab/workspace/screen.hpp"

namespace inarow::lab::commands {
namespace {

cli::Exit exit_after(const host::Ending& ending) {
    if (ending.signal != 0)
        fmt::print(stderr, "\nIt stopped early: {}.\n", strsignal(ending.signal));
    return ending.ok() ? cli::Exit::success : cli::Exit::failed_check;
}

cli::Exit run_on_terminal(const host::Binary& program) {
    (void)std::fflush(stdout);
    return exit_after(host::Child({.words = {program.path}}).wait());
}

// Code that does not compile is a failed check, not bad usage.
cli::Exit report_compile_error(const host::CompileError& error, std::string_view file) {
    (void)std::fflush(stdout);
    const std::string_view message = error.what();
    if (message.find("undefined reference to `main'") != std::string_view::npos) {
        fmt::print(stderr,
                   "{} has no main function. Add one that calls your code: the checks ignore it.\n",
                   file);
    } else {
        fmt::print(stderr, "{}\n", message);
    }
    return cli::Exit::failed_check;
}

}  // namespace

cli::Exit show(cli::Options& options) {
    const auto words = options.parse({"[LESSON]", "inarow-lab show 02-drop",
                                      "The example is your own copy, so try changing it."},
                                     1);
    const Workspace workspace = Workspace::here();
    const Lesson& lesson = workspace.choose(words);
    const Style style(stdout);
    const host::Source example = workspace.read(lesson, lesson_file::example);
    fmt::print("{}\n{}\n\n",
               markdown_for_terminal(handout(lesson, workspace.course().board), style),
               style.paint(Tone::frame, "## Running " + example.name));
    (void)std::fflush(stdout);
    try {
        const host::Binary program = host::compile(example, program_build(lesson));
        const host::Finished ran =
            host::run_to_end({.words = {program.path}, .cpu_seconds = 10}, lesson.example_input);
        fmt::print("{}\nNow edit {}/{}\n", printable(ran.output), lesson.name, lesson.exercise);
        return exit_after(ran.ending);
    } catch (const host::CompileError& error) {
        return report_compile_error(error, example.name);
    }
}

cli::Exit run(cli::Options& options) {
    bool example = false;
    options.flag("example", example, "run the lesson's example instead");
    const auto words = options.parse({"[LESSON] [--example]", "inarow-lab run 01-grid"}, 1);
    const Workspace workspace = Workspace::here();
    const Lesson& lesson = workspace.choose(words);
    const host::Source source =
        workspace.read(lesson, example ? lesson_file::example : std::string_view(lesson.exercise));
    try {
        return run_on_terminal(host::compile(source, program_build(lesson)));
    } catch (const host::CompileError& error) {
        return report_compile_error(error, source.name);
    }
}

cli::Exit play(cli::Options& options) {
    options.parse({"", "inarow-lab play",
                   "Two people take turns. Reference code stands in for any lesson that has not "
                   "passed."},
                  0);
    try {
        const OwnGame game = build_own_game(Workspace::here());
        fmt::print("Your code: {}.\n", fmt::join(game.own, ", "));
        if (!game.supplied.empty()) {
            fmt::print("Reference code, until yours passes: {}.\n", fmt::join(game.supplied, ", "));
        }
        fmt::print("Ctrl-D leaves the game.\n\n");
        return run_on_terminal(game.program);
    } catch (const host::CompileError& error) {
        return report_compile_error(error, "Your game");
    }
}

}  // namespace inarow::lab::commands
