/// @file
/// Handouts as printable pages.
#pragma once

#include <cstddef>

#include "lessons/lab/assign/course_file.hpp"
#include "lessons/lab/submissions/file_tree.hpp"

namespace inarow::lab {

/// `LESSON.html` for each lesson of the first `stages` stages, and an `index.html` of them.
FileTree handout_pages(const CourseFile& course, std::size_t stages);

}  // namespace inarow::lab
