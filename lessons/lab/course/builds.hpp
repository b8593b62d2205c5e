/// @file
/// How each file of a lesson is compiled.
#pragma once

#include <string>

#include "lessons/lab/course/lesson.hpp"

namespace inarow::lab {

/// The archive of reference functions. The linker takes from it only what a file lacks, and it is
/// machine code, so a student who relies on it is not shown an earlier lesson's answer.
fs::path supplied_library_path();

/// The text of a lesson's file, with the lesson headers that it includes.
std::string text_with_headers(const Lesson& lesson, std::string_view file);

/// For a student's file, followed by the lesson's adapter.
host::Build exercise_build(const Lesson& lesson);

/// For the example, or a student's file with a `main` of its own.
host::Build program_build(const Lesson& lesson);

/// For `checks.cpp`, which this process loads.
host::Build checks_build(const Lesson& lesson);

}  // namespace inarow::lab
