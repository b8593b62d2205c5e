/// @file
/// The files that grading leaves in its folder.
#pragma once

#include <string>
#include <vector>

#include "lessons/lab/grading/grader.hpp"

namespace inarow::lab {

/// Writes each student's feedback and `results.json`, `junit.xml` and `report.html`, and for a
/// Moodle download the zip of feedback that Moodle takes.
void write_feedback(const Grader& grader, const std::vector<Grade>& grades, const fs::path& folder);

/// Writes `grades.csv`. Returns a line for each score that differs from the file it replaces.
std::vector<std::string> write_grades(const Assignment& assignment,
                                      const std::vector<Grade>& grades, const fs::path& folder);

/// write_file() for a sheet that a person may have edited: a different one that is there already
/// is kept, numbered, in the folder `earlier` beside it.
void replace_sheet(const fs::path& file, std::string_view text);

}  // namespace inarow::lab
