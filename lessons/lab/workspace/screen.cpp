#include "lessons/lab/workspace/screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/base/paths.hpp"
#include "games/base/text.hpp"
#include "lessons/lab/course/handout.hpp"
#include "lessons/lab/course/markdown.hpp"
#include "lessons/lab/report/render.hpp"

namespace inarow::lab {

std::string lab_command(std::string_view words) {
    return fmt::format("{} {}", invocation("inarow-lab"), words);
}

std::string progress_text(const Workspace& workspace, const Style& style) {
    std::string marks;
    int passed = 0;
    for (const Lesson& lesson : workspace.lessons()) {
        const bool done = workspace.standing(lesson) == Standing::passed;
        marks += done ? style.paint(Tone::good, "●") : style.paint(Tone::faint, "○");
        passed += done ? 1 : 0;
    }
    return fmt::format("{}  {} of {} passed\n", marks, passed, workspace.lessons().size());
}

std::string next_hints_text(const Workspace& workspace, const Lesson& lesson, const Style& style) {
    const std::vector<std::string> all = hints(lesson, workspace.course().board);
    if (!workspace.course().offer.hints || all.empty()) {
        return "This course offers no hints for " + lesson.name + ".\n";
    }
    const int seen = workspace.take_hint(lesson, static_cast<int>(all.size()));
    std::string markdown;
    for (int step = 0; step < seen; ++step) {
        markdown += fmt::format("{}## {}: hint {} of {}\n\n{}", step > 0 ? "\n" : "", lesson.name,
                                step + 1, all.size(), all[static_cast<std::size_t>(step)]);
    }
    return markdown_for_terminal(markdown, style);
}

Report check_exercise(const Workspace& workspace, const Judge& judge) {
    const host::Source source = workspace.read(judge.lesson(), judge.lesson().exercise);
    Report report = judge.check(source, {.board = workspace.course().board});
    workspace.record(judge.lesson(), source.text, report.passed());
    return report;
}

std::string verdict_text(const Workspace& workspace, const Lesson& lesson, const Report& report,
                         const Style& style) {
    std::string text = fmt::format(
        "{} {}\n\n", style.paint(Tone::strong, printable(lesson.title)),
        style.paint(Tone::faint, printable(fmt::format("({}/{})", lesson.name, lesson.exercise))));
    if (!report.passed() && workspace.standing(lesson) == Standing::not_started) {
        return text + checks_text(report, style) +
               fmt::format("\nNot started. Read {}/README.md, then edit {}.\n", lesson.name,
                           lesson.exercise);
    }
    text += report_text(report, style) + '\n';
    if (!report.passed()) return text + style.paint(Tone::bad, "Not yet.") + '\n';
    text += style.paint(Tone::good, "Passed.");
    if (std::ranges::count(lesson.supplies, "play_game") > 0) {
        text += " You have a whole game. Play it: " + lab_command("play");
    }
    return text + '\n';
}

}  // namespace inarow::lab
