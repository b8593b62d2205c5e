/// @file
/// Partial credit for a `has_won`.
#pragma once

#include <span>
#include <vector>

#include "lessons/lab/report/report.hpp"
#include "lessons/lab/wincheck/examiner.hpp"

namespace inarow::lab {

/// A check for each topic of the first exam, one for its other sizes and one for the other kind of
/// placement. The weights add up to 1.
///
/// A check with any wrong answer earns at most half. Code that gives one answer to every question
/// earns nothing, though that answer is right for some topics.
std::vector<CheckResult> mark_exams(std::span<const Exam> exams);

}  // namespace inarow::lab
