/// @file
/// What students download.
#pragma once

#include <cstddef>

#include "lessons/lab/assign/course_file.hpp"
#include "lessons/lab/submissions/file_tree.hpp"

namespace inarow::lab {

/// The first `stages` stages and their handouts, with the source of this program and a script that
/// builds it and makes a workspace. Every stage's pack unpacks into the same folder.
FileTree student_pack(const CourseFile& course, std::size_t stages);

}  // namespace inarow::lab
