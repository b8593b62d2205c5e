#include "lessons/lab/workspace/workspace.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/base/fingerprint.hpp"
#include "games/base/paths.hpp"
#include "games/catalogue/games.hpp"
#include "lessons/lab/course/builds.hpp"
#include "lessons/lab/workspace/state.hpp"

namespace inarow::lab {
namespace {

fs::path progress_path(const fs::path& root, const Lesson& lesson, std::string_view kind) {
    return state_path(root, fmt::format("progress/{}.{}", lesson.name, kind));
}

}  // namespace

Workspace::Workspace(fs::path root)
    : root_(std::move(root)), course_(read_workspace_course(root_)), lessons_(course_.lessons()) {}

std::optional<fs::path> Workspace::find(const fs::path& folder) {
    for (fs::path at = fs::weakly_canonical(fs::absolute(folder));; at = at.parent_path()) {
        std::error_code ignored;
        if (fs::exists(settings_path(at), ignored)) return at;
        if (at == at.parent_path()) return std::nullopt;
    }
}

Workspace Workspace::here() {
    if (const auto root = find(fs::current_path())) return Workspace(*root);
    throw Error(
        fmt::format("this folder is in no workspace. Go to yours with cd, or make one: {} init",
                    invocation("inarow-lab")));
}

host::Source Workspace::read(const Lesson& lesson, std::string_view file) const {
    const fs::path path = path_of(lesson, file).lexically_proximate(fs::current_path());
    if (!fs::exists(path)) {
        throw Error(fmt::format("{} is missing. To get a new one: {} init", path.string(),
                                invocation("inarow-lab")));
    }
    return host::Source::read(path);
}

std::string Workspace::pass_key(const Lesson& lesson, std::string_view text) const {
    return fingerprint({without_mark(text), text_with_headers(lesson, lesson_file::checks),
                        text_with_headers(lesson, lesson_file::adapter),
                        describe(lesson.board_for(course_.board))});
}

Standing Workspace::standing(const Lesson& lesson) const {
    const auto text = read_if_present(path_of(lesson, lesson.exercise));
    if (!text || text == lesson.source(lesson_file::starter).text) return Standing::not_started;
    const auto passed = read_if_present(progress_path(root_, lesson, "passed"));
    return passed && passed == pass_key(lesson, *text) ? Standing::passed : Standing::started;
}

void Workspace::record(const Lesson& lesson, std::string_view text, bool passed) const {
    write_file(state_path(root_, "progress/current"), lesson.name);
    if (passed || ever_passed(lesson)) {
        write_file(progress_path(root_, lesson, "passed"), passed ? pass_key(lesson, text) : "");
    }
}

bool Workspace::ever_passed(const Lesson& lesson) const {
    return fs::exists(progress_path(root_, lesson, "passed"));
}

const Lesson* Workspace::next_lesson() const {
    const auto name = read_if_present(state_path(root_, "progress/current"));
    const auto first = static_cast<std::size_t>(
        std::ranges::find(lessons_, name.value_or(""), &Lesson::name) - lessons_.begin());
    for (std::size_t step = 0; step < lessons_.size(); ++step) {
        const Lesson& lesson = lessons_[(first + step) % lessons_.size()];
        if (standing(lesson) != Standing::passed) return &lesson;
    }
    return nullptr;
}

const Lesson& Workspace::choose(const std::vector<std::string>& words) const {
    if (!words.empty()) return lesson_named(lessons_, words[0]);
    for (const Lesson& lesson : lessons_) {
        if (fs::current_path() == root_ / lesson.name) return lesson;
    }
    if (const Lesson* lesson = next_lesson()) return *lesson;
    throw Error("every lesson has passed, so name the one that you mean");
}

int Workspace::take_hint(const Lesson& lesson, int most) const {
    const fs::path tally = progress_path(root_, lesson, "hints");  // one character for each
    const std::string seen = read_if_present(tally).value_or("") + '|';
    const int count = std::min(static_cast<int>(seen.size()), most);
    write_file(tally, seen.substr(0, static_cast<std::size_t>(count)));
    return count;
}

std::optional<fs::path> Workspace::reset(const Lesson& lesson) const {
    const fs::path file = path_of(lesson, lesson.exercise);
    const std::string starter = lesson.source(lesson_file::starter).text;
    std::optional<fs::path> copy;
    if (const auto theirs = read_if_present(file); theirs && theirs != starter) {
        // Not a .cpp file, so that it is never handed in or graded by mistake.
        for (int number = 1; !copy || !write_new_file(*copy, *theirs); ++number) {
            copy = fmt::format("{}.{}.bak", file.string(), number);
        }
    }
    write_file(file, starter);
    write_file(given_path(root_, fs::path(lesson.name) / lesson.exercise), starter);
    return copy;
}

}  // namespace inarow::lab
