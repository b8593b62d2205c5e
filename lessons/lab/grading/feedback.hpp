/// @file
/// One student's results, for the student, for Gradescope and for JUnit readers.
#pragma once

#include <string>
#include <vector>

#include "lessons/lab/grading/marks.hpp"

namespace inarow::lab {

/// A Grade with the Report behind each of its marks.
struct Feedback {
    const Assignment& assignment;
    const Grade& grade;
    std::vector<Report> reports;
};

/// The scores, and for each lesson the mistakes and their boards, as plain text.
std::string feedback_text(const Feedback& feedback);

/// Gradescope's `results.json`, with one test for each lesson.
std::string gradescope_results(const Feedback& feedback);

/// A JUnit `<testsuite>`, with one case for each lesson.
std::string junit_suite(const Feedback& feedback, std::string_view name);

/// The JUnit file that holds those suites.
std::string junit_document(const Assignment& assignment, std::string_view suites);

}  // namespace inarow::lab
