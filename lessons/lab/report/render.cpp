#include "lessons/lab/report/render.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/paths.hpp"
#include "games/base/text.hpp"
#include "games/catalogue/games.hpp"

namespace inarow::lab {
namespace {

constexpr std::size_t prose_width = 80;
constexpr std::size_t shown_print_lines = 20;
constexpr std::size_t shown_print_width = 200;

// Breaks prose between words. A line that starts with a space is quoted code, and stays whole.
std::string wrap_prose(std::string_view text, std::string_view margin = {}) {
    std::string all;
    for (std::string_view line : split(text, "\n")) {
        while (!line.starts_with(' ') && margin.size() + line.size() > prose_width) {
            const std::size_t cut = line.rfind(' ', prose_width - margin.size());
            if (cut == std::string_view::npos) break;
            all += fmt::format("{}{}\n", margin, line.substr(0, cut));
            line.remove_prefix(cut + 1);
        }
        all += fmt::format("{}{}\n", margin, line);
    }
    return all;
}

// A short value goes beside its label, and one of several lines goes under it.
std::string labelled_value(std::string_view label, std::string_view value, Tone tone,
                           const Style& style) {
    if (value.empty()) return {};
    if (value.find('\n') == std::string_view::npos) {
        return fmt::format("  {:<10}{}\n", label, style.paint(tone, printable(value)));
    }
    if (value.ends_with('\n')) value.remove_suffix(1);
    std::string text = fmt::format("  {}\n", label);
    for (const std::string_view line : split(value, "\n")) {
        text += "    " + style.paint(tone, printable(line)) + '\n';
    }
    return text;
}

std::string prints_text(std::string_view printed, const Style& style) {
    if (printed.empty()) return {};
    if (printed.ends_with('\n')) printed.remove_suffix(1);
    const auto lines = split(printed, "\n");
    std::string text = "\n  Your code printed:\n";
    for (std::size_t i = 0; i < std::min(lines.size(), shown_print_lines); ++i) {
        text += fmt::format("  {} {}\n", style.paint(Tone::faint, "|"),
                            printable(lines[i].substr(0, shown_print_width)));
    }
    if (lines.size() > shown_print_lines) text += style.paint(Tone::faint, "  | and more") + '\n';
    return text;
}

std::string picture_key(const Picture& picture) {
    if (!picture.last) return {};
    return picture.marked.empty() ? "( ) is the last move."
                                  : "( ) is the last move, and [ ] marks the cells to look at.";
}

}  // namespace

std::string replay_command(const ShownGame& game) {
    return fmt::format("{} show {} --moves {}", invocation("inarow"), game_arguments(game.rules),
                       game.moves.empty() ? "-" : game.moves);
}

std::string fault_text(const Fault& fault, const Style& style) {
    std::string text = wrap_prose(printable(fault.message));
    text.pop_back();
    text = style.paint(Tone::strong, text) + '\n';
    if (fault.picture) {
        text += '\n';
        if (fault.game && fault.game->rules != Rules{}) {
            text += fmt::format("  {}\n", describe(fault.game->rules));
        }
        text += draw_text(*fault.picture, style);
        if (const std::string key = picture_key(*fault.picture); !key.empty()) {
            text += "  " + style.paint(Tone::faint, key) + '\n';
        }
    }
    const std::string answers =
        labelled_value("Call:", fault.question, Tone::strong, style) +
        labelled_value("Expected:", fault.expected, Tone::good, style) +
        labelled_value("Yours:", fault.actual, Tone::bad, style) +
        labelled_value("Replay:", fault.game ? replay_command(*fault.game) : "", Tone::faint,
                       style);
    if (!answers.empty()) text += '\n' + answers;
    return text + prints_text(fault.printed, style);
}

std::string checks_text(const Report& report, const Style& style) {
    std::string text;
    for (const CheckResult& check : report.checks) {
        text +=
            fmt::format("  {} {}\n",
                        check.passed() ? style.paint(Tone::good, "✓") : style.paint(Tone::bad, "✗"),
                        printable(check.name));
    }
    return text;
}

std::string report_text(const Report& report, const Style& style, std::size_t in_full) {
    std::string text;
    for (std::size_t i = 0; i < report.faults.size(); ++i) {
        const Fault& fault = report.faults[i];
        if (i == in_full) text += "Once that is fixed, there may be more:\n";
        if (i < in_full) {
            text += fault_text(fault, style) + '\n';
        } else {
            text += wrap_prose(printable(fault.message), "    ").replace(2, 1, "-");
        }
    }
    if (report.faults.size() > in_full) text += '\n';
    text += checks_text(report, style);
    if (!report.notes.empty()) text += '\n';
    for (const std::string& note : report.notes) text += wrap_prose(printable(note), "  ");
    return text;
}

}  // namespace inarow::lab
