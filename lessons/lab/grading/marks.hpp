/// @file
/// What each student earned, and why.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "games/base/names.hpp"
#include "lessons/lab/grading/assignment.hpp"
#include "lessons/lab/report/report.hpp"
#include "lessons/lab/submissions/student.hpp"

namespace inarow::lab {

/// What became of a student's work. A stage has the last in this list that any of its lessons has.
enum class Status { passed, failed, compile_error, incomplete, missing, ambiguous, refused, error };

inline constexpr auto statuses = std::to_array<Named<Status>>({
    {"passed", Status::passed},
    {"failed", Status::failed},
    {"compile-error", Status::compile_error},
    {"incomplete", Status::incomplete},
    {"missing", Status::missing},
    {"ambiguous", Status::ambiguous},
    {"refused", Status::refused},
    {"error", Status::error},
});

/// Whether the score says nothing about the work, so that a person must look.
constexpr bool needs_a_person(Status status) {
    return status >= Status::ambiguous;
}

/// One student's result for one lesson.
struct Mark {
    Status status = Status::missing;
    Points score;
    std::string note;        ///< Why no file was checked, or why that one was.
    std::string mistake;     ///< The id of the likeliest fault.
    std::string report_key;  ///< For Grader::report(). Empty if no file was checked.
};

/// One student's results for an assignment.
struct Grade {
    Student student;
    std::vector<Mark> marks;  ///< One for each Task.

    Points score() const;
    Status status() const;
};

/// The marks' notes as one line. In a stage, each begins with its lesson.
std::string notes_of(const Grade& grade, const Assignment& assignment);

}  // namespace inarow::lab
