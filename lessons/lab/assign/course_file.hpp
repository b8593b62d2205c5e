/// @file
/// The instructor's course file. docs/grading.md has the format.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "lessons/lab/course/course.hpp"
#include "lessons/lab/grading/assignment.hpp"

namespace inarow::lab {

/// What a course file says. It holds the private seed, so only course() may reach students.
struct CourseFile {
    static constexpr int format_version = 1;

    std::string title;
    Offer offer;
    std::vector<Assignment> stages;  ///< At least one. All have the same board and seed.

    /// Throws an Error that names the line and key of any mistake.
    static CourseFile read(const fs::path& file);

    /// The students' view of the first `count` stages.
    Course course(std::size_t count) const;

    /// One lesson of the course, by any name that lesson_named() takes.
    Assignment lesson(std::string_view typed) const;
};

/// The commented example, with a new random seed.
std::string example_course_file();

/// A course file for one stage, whose lessons are in `lessons/` beside it.
std::string stage_course_file(const Assignment& stage);

}  // namespace inarow::lab
