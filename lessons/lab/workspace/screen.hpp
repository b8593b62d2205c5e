/// @file
/// What a student reads in the terminal: handouts, verdicts and progress.
#pragma once

#include <string>
#include <string_view>

#include "games/ui/style.hpp"
#include "lessons/lab/course/judge.hpp"
#include "lessons/lab/workspace/workspace.hpp"

namespace inarow::lab {

/// A command of this program as the student types it, such as `inarow-lab hint`.
std::string lab_command(std::string_view words);

/// One mark for each lesson, and how many have passed.
std::string progress_text(const Workspace& workspace, const Style& style);

/// The hints that the student has seen, and one more.
std::string next_hints_text(const Workspace& workspace, const Lesson& lesson, const Style& style);

/// Checks the student's file, and records the verdict.
Report check_exercise(const Workspace& workspace, const Judge& judge);

/// The lesson's name and file, the report, and whether it passed.
std::string verdict_text(const Workspace& workspace, const Lesson& lesson, const Report& report,
                         const Style& style);

}  // namespace inarow::lab
