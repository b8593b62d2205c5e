/// @file
/// Holding a handout to the truth: its numbers, pictures, code, output and links.
#pragma once

#include <string>
#include <vector>

#include "lessons/lab/course/lesson.hpp"

namespace inarow::lab {

/// What is untrue in the handout and the hints, each as `file:line: problem`.
/// `example_output` is what the example really prints.
std::vector<std::string> proofread(const Lesson& lesson, std::string_view example_output);

/// Rewrites the pictures and outputs in the handout and the hints that are empty or out of date.
void fill_blocks(const Lesson& lesson, std::string_view example_output);

}  // namespace inarow::lab
