#include "lessons/lab/wincheck/finding.hpp"

namespace inarow::lab {

std::optional<Finding> hidden_by_blanks(const Exam& exam) {
    const auto blank_line =
        [lines = runs_of_length(empty_grid(exam.rules), exam.rules.connect)](const Scene& scene) {
            for (const Run& line : lines) {
                int index = 0;
                while (index < line.length && scene.at(line.cell(index)) == no_piece) ++index;
                if (index == line.length) return line.cells();
            }
            return Cells{};
        };
    Finding finding{"counts-blanks",
                    "You miss a win only when the board also has a line of empty cells. Empty "
                    "cells are equal to each other too, so your code may stop at them. Compare "
                    "the cells with `piece`.",
                    [blank_line](const Scene& scene) {
                        return blank_line(scene).empty() || scene.lines().empty()
                                   ? Cells{}
                                   : scene.lines()[0].cells();
                    }};
    double with_blanks = 0;
    double without = 0;
    for (const Answer& answer : exam.answers) {
        if (!answer.given() || !answer.trial->wins) continue;
        const bool blanks = !blank_line(Scene(exam.rules, answer.trial->moves)).empty();
        if (answer.wrong() && !blanks) return std::nullopt;
        if (answer.wrong()) finding.trials.push_back(answer.trial);
        (blanks ? with_blanks : without) += 1;
    }
    // By chance alone, some of the boards without blank lines would have been missed too.
    const auto missed = static_cast<double>(finding.trials.size());
    if (missed < 0.2 * with_blanks || missed * without <= 10 * with_blanks) return std::nullopt;
    return finding;
}

}  // namespace inarow::lab
