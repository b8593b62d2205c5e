#include "lessons/lab/workspace/screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <inarow/notation/text.hpp>

#include "games/base/text.hpp"
#include "games/cli/program.hpp"
#include "lessons/lab/course/handout.hpp"
#include "lessons/lab/course/passages.hpp"
#include "lessons/lab/report/render.hpp"

namespace inarow::lab {
namespace {

constexpr std::size_t paragraph_width = 80;

// The width of a list item's `- ` or `1. `, or 0 for any other line.
std::size_t bullet_width(std::string_view line) {
    if (line.starts_with("- ")) return 2;
    const std::size_t digits = line.find_first_not_of("0123456789");
    return digits > 0 && digits < 3 && line.substr(digits).starts_with(". ") ? digits + 2 : 0;
}

// Each word is painted alone, so that no colour runs over the end of a line.
std::string paragraph_text(std::string_view paragraph, const Style& style) {
    const std::string margin(bullet_width(paragraph), ' ');
    std::string text;
    std::size_t used = 0;
    bool strong = false;
    for (const std::string_view marked : split(paragraph, " \n")) {
        std::string word(marked);
        const bool painted = strong || word.find("**") != std::string::npos;
        for (std::size_t at = 0; (at = word.find("**")) != std::string::npos; strong = !strong) {
            word.erase(at, 2);
        }
        if (word.empty()) continue;
        if (used > 0) {
            const bool fits = used + 1 + word.size() <= paragraph_width;
            text += fits ? " " : '\n' + margin;
            used = fits ? used + 1 : margin.size();
        }
        text += painted ? style.paint(Tone::strong, word) : word;
        used += word.size();
    }
    return text.empty() ? text : text + '\n';
}

std::string block_text(std::string_view block) {
    std::string text;
    for (const std::string_view line : split(block.substr(0, block.size() - 1), "\n")) {
        text += line.empty() ? "\n" : fmt::format("    {}\n", line);
    }
    return text;
}

}  // namespace

std::string lab_command(std::string_view words) {
    return fmt::format("{} {}", cli::invocation("inarow-lab"), words);
}

std::string markdown_for_terminal(std::string_view markdown, const Style& style) {
    std::string text;
    std::string paragraph;
    for (const Passage& passage : split_passages(printable(markdown), "the handout")) {
        const std::string_view line = trim(passage.text);
        const bool apart =
            passage.is_block() || line.empty() || line.starts_with('#') || line.starts_with('|');
        if (apart || bullet_width(line) > 0) {
            text += paragraph_text(std::exchange(paragraph, {}), style);
        }
        if (passage.is_block()) {
            text += block_text(passage.text);
        } else if (line.starts_with('#')) {
            text += style.paint(Tone::frame, line) + '\n';
        } else {
            (apart ? text : paragraph) += std::string(line) + '\n';
        }
    }
    return text + paragraph_text(paragraph, style);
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
