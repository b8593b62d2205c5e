#include <fmt/format.h>

#include "games/base/paths.hpp"
#include "games/catalogue/json.hpp"
#include "lessons/lab/course/handout.hpp"
#include "lessons/lab/workspace/state.hpp"
#include "lessons/lab/workspace/workspace.hpp"

namespace inarow::lab {
namespace {

// Hands out one file. The record of what was given is written last, so a kill repeats the step.
void hand_out(const fs::path& root, const fs::path& file, std::string_view text, Changes& changes) {
    const auto theirs = read_if_present(root / file);
    const auto given = read_if_present(given_path(root, file));
    if (!theirs) {
        write_new_file(root / file, text);
    } else if (theirs != text && theirs == given) {
        write_file(root / file, text);
        changes.refreshed.push_back(file);
    } else if (theirs != text && given && given != text) {
        changes.kept.push_back(file);
    }
    if (given != text) write_file(given_path(root, file), text);
}

// The copy is complete before the settings name it, and the old one goes only after that.
void adopt_pack(const fs::path& root, const Course& course) {
    const std::string old = fs::exists(settings_path(root)) ? read_pack_name(root) : "";
    const std::string name = old == "course-a" ? "course-b" : "course-a";
    fs::remove_all(state_path(root, name));
    write_pack(course, state_path(root, name));
    write_pack_name(root, name);
    fs::remove_all(state_path(root, name == "course-a" ? "course-b" : "course-a"));
}

std::string workspace_guide(const Course& course) {
    return fmt::format(R"(# {}

Each folder is one lesson, with a handout (README.md), an example, and a file for you to edit.
Run these commands anywhere in this folder:

| Command | What it does |
|---|---|
| `inarow-lab show` | Shows the lesson and runs its example |
| `inarow-lab watch` | Checks your file every time you save it |
| `inarow-lab hint` | Gives the next hint |
| `inarow-lab list` | Shows how far you are |
| `inarow-lab --help` | Lists the rest |
)",
                       course.title);
}

// For clangd, and for Visual Studio Code's own C++ extension.
void hand_out_editor_settings(const fs::path& root, Changes& changes) {
    const std::string headers = framework_include_path();
    hand_out(root, "compile_flags.txt", fmt::format("-xc++\n-std=c++20\n-I{}\n", headers), changes);
    const Json configuration{
        {"name", "inarow"}, {"cppStandard", "c++20"}, {"includePath", Json::array({headers})}};
    hand_out(root, ".vscode/c_cpp_properties.json",
             json_text({{"version", 4}, {"configurations", Json::array({configuration})}}),
             changes);
}

}  // namespace

Changes set_up_workspace(const fs::path& root, const std::optional<fs::path>& pack) {
    if (fs::exists(root / "lessons/lab") || fs::exists(root / lesson_file::manifest)) {
        throw Error(root.string() + " holds the course itself: name a new folder for your work");
    }
    if (pack) {
        adopt_pack(root, read_pack(*pack));
    } else if (!fs::exists(settings_path(root))) {
        if (!fs::exists(stock_lessons_path())) {
            throw Error(
                "this copy has no lessons of its own: name your course's pack with --course");
        }
        write_pack_name(root, "");
    }
    const Course course = read_workspace_course(root);
    Changes changes;
    hand_out(root, "README.md", workspace_guide(course), changes);
    hand_out_editor_settings(root, changes);
    for (const Lesson& lesson : course.lessons()) {
        const fs::path folder = lesson.name;
        if (!fs::exists(root / folder / lesson.exercise))
            changes.new_lessons.push_back(lesson.name);
        hand_out(root, folder / lesson_file::handout, handout(lesson, course.board), changes);
        hand_out(root, folder / lesson_file::example, lesson.source(lesson_file::example).text,
                 changes);
        hand_out(root, folder / lesson.exercise, lesson.source(lesson_file::starter).text, changes);
    }
    return changes;
}

}  // namespace inarow::lab
