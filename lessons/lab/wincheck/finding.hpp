/// @file
/// Naming a mistake from the pattern of wrong answers on one board.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lessons/lab/wincheck/examiner.hpp"

namespace inarow::lab {

/// A cause that accounts for some of the wrong answers.
struct Finding {
    std::string id;
    std::string message;

    /// The cells to point at if a scene is a case of this cause, else none. Unset: any scene is.
    std::function<Cells(const Scene&)> evidence;

    std::vector<const Trial*> trials;  ///< The wrong answers that it accounts for. Never empty.
};

/// The causes of lines that were missed, if they follow a pattern.
std::vector<Finding> explain_misses(const Exam& exam);

/// Code that returns the owner of the first line of equal cells stops at a line of empty ones.
std::optional<Finding> hidden_by_blanks(const Exam& exam);

/// The cause of wins that were claimed with no line, if they follow a pattern.
std::vector<Finding> explain_false_alarms(const Exam& exam);

/// The causes of an exam's wrong answers, the one that accounts for most of them first. Where no
/// pattern fits, that is a single `other`.
std::vector<Finding> explain_wrong_answers(const Exam& exam);

}  // namespace inarow::lab
