/// @file
/// The proof that a lesson is sound.
#pragma once

#include <string>
#include <vector>

#include "lessons/lab/course/lesson.hpp"

namespace inarow::lab {

/// What verify_lesson() found.
struct Verification {
    std::vector<std::string> problems;  ///< None for a sound lesson.
    int boards = 0;                     ///< How many the solution was tried on.
    int wrong_answers = 0;
};

/// Checks that the starter compiles and fails, the solution passes on the lesson's own board and at
/// the corners of its range, each wrong answer gets its diagnosis, the example runs, and the
/// handout is true. With `fill`, the handout's pictures and outputs are rewritten first.
Verification verify_lesson(const Lesson& lesson, bool fill = false);

}  // namespace inarow::lab
