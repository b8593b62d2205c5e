#include "lessons/lab/wincheck/miss_wording.hpp"

#include <fmt/format.h>

namespace inarow::lab {
namespace {

// The lines of the direction that some classes lie in, or of all if they lie in several.
struct Tally {
    std::optional<Direction> direction;
    std::size_t all = 0;
    std::size_t missed = 0;
    std::size_t in_classes = 0;

    std::string sentence() const {
        return fmt::format("You find {} of the {} {}.", all - missed, all,
                           direction ? lines_name(*direction) : "lines");
    }
};

Tally tally(const Wins& wins, const std::vector<WinClass>& classes) {
    const auto lines = lines_among(wins, any_of(classes));
    Tally tally{lines[0].direction};
    for (const Run& line : lines) {
        if (line.direction != tally.direction) tally.direction.reset();
    }
    const auto in_scope = [&](const Win& win) {
        return !tally.direction || win.run.direction == tally.direction;
    };
    tally.all = lines_among(wins, in_scope).size();
    tally.missed =
        lines_among(wins, [&](const Win& win) { return win.missed && in_scope(win); }).size();
    tally.in_classes = lines.size();
    return tally;
}

}  // namespace

std::string steps_hint(const std::vector<WinClass>& classes) {
    const auto has = [&](Direction way) { return any_of(classes)({.run = {{}, way}}); };
    if (classes.size() == 1 && has(Direction::ascending)) {
        return "Row 0 is the top, so along a rising diagonal the row goes down by 1 as the "
               "column goes up by 1.";
    }
    if (classes.size() == 1 && has(Direction::descending)) {
        return "Row 0 is the top, so along a falling diagonal the row and the column both go "
               "up by 1.";
    }
    return "A line can run four ways. Check that you test each, with the right step for the "
           "row and the column.";
}

std::string edge_message(const Wins& wins, const Margin& margin) {
    const Edge& edge = margin.edge;
    const Tally lines = tally(wins, margin.classes);
    std::string place = fmt::format("the {} {}", edge.name, edge.unit);
    if (margin.depth > 1) place = fmt::format("the {} {} {}s", edge.name, margin.depth, edge.unit);
    const char* verb = "touch";
    if (lines.direction) {
        const bool crosses = lines.direction->rows * edge.outwards.rows != 0 ||
                             lines.direction->columns * edge.outwards.columns != 0;
        verb = crosses ? "end in" : "lie in";
    }
    const std::string missed =
        lines.in_classes >= lines.missed && lines.missed > 1
            ? fmt::format("The {} you miss all {} {}.", lines.missed, verb, place)
            : fmt::format("You miss those that {} {}.", verb, place);
    return fmt::format("{} {} Check the bounds on the {}: a loop or a test stops too soon.",
                       lines.sentence(), missed, edge.unit);
}

std::string line_message(const Wins& wins, const std::vector<Run>& lines, const WinClass& among) {
    const Cell from = lines[0].start;
    const Cell to = lines[0].cell(lines[0].length - 1);
    return fmt::format(
        "{} {} from row {}, column {} to row {}, column {}, counting from 0. If "
        "you typed a list of lines, look for its entry. If you loop, check where "
        "the loops start and stop.",
        tally(wins, {among}).sentence(),
        lines.size() == 1 ? "The one you miss runs" : "One that you miss runs", from.row,
        from.column, to.row, to.column);
}

}  // namespace inarow::lab
