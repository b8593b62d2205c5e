#include <fmt/format.h>

#include "games/host/user_check.hpp"
#include "lessons/lab/commands/file_check.hpp"
#include "lessons/lab/commands/student.hpp"
#include "lessons/lab/report/json.hpp"
#include "lessons/lab/workspace/screen.hpp"

namespace inarow::lab::commands {
namespace {

cli::Exit check_in_workspace(const Workspace& workspace, const Lesson& lesson, bool json) {
    const Report report = check_exercise(workspace, Judge(lesson));
    if (json) {
        fmt::print("{}", json_text(report_json(report)));
    } else {
        const Style style(stdout);
        fmt::print("{}", verdict_text(workspace, lesson, report, style));
        if (!report.passed() && workspace.course().offer.hints) {
            fmt::print("For a hint: {}\n", lab_command("hint " + lesson.name));
        } else if (const Lesson* next = workspace.next_lesson(); next && report.passed()) {
            fmt::print("Next: {}\n", lab_command("show " + next->name));
        }
    }
    return report.passed() ? cli::Exit::success : cli::Exit::failed_check;
}

// A workspace's exercise gets its lesson's checks, even when it is named as a file.
std::optional<cli::Exit> check_if_exercise(const fs::path& file, bool json) {
    const auto root = Workspace::find(fs::absolute(file).parent_path());
    if (!root) return std::nullopt;
    const Workspace workspace(*root);
    for (const Lesson& lesson : workspace.lessons()) {
        std::error_code ignored;
        if (fs::equivalent(file, workspace.path_of(lesson, lesson.exercise), ignored)) {
            return check_in_workspace(workspace, lesson, json);
        }
    }
    return std::nullopt;
}

}  // namespace

cli::Exit check(cli::Options& options) {
    bool json = false;
    options.flag("json", json, "print JSON");
    const FileCheckCommand file_check(options);
    const auto words =
        options.parse({"[LESSON | FILE.cpp]", "inarow-lab check 02-drop\ninarow-lab check mine.cpp",
                       "In a workspace, checks a lesson: by default the one that you are on.\n"
                       "Given any other file, checks its has_won on many boards."},
                      1);
    if (!words.empty() && (host::names_source_file(words[0]) || fs::is_regular_file(words[0]))) {
        const auto exit = file_check.given() ? std::nullopt : check_if_exercise(words[0], json);
        return exit ? *exit : file_check.run(words[0], json);
    }
    if (file_check.given())
        throw Error("a lesson sets its own game: those options are for a FILE.cpp");
    const Workspace workspace = Workspace::here();
    if (words.empty() && !json && workspace.next_lesson() == nullptr) {
        fmt::print("{}", progress_text(workspace, Style(stdout)));
        return cli::Exit::success;
    }
    return check_in_workspace(workspace, workspace.choose(words), json);
}

}  // namespace inarow::lab::commands
