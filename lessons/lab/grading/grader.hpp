/// @file
/// Marking a class, on every core, without ever checking the same file twice.
#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/base/journal.hpp"
#include "lessons/lab/course/judge.hpp"
#include "lessons/lab/grading/marks.hpp"
#include "lessons/lab/submissions/submissions.hpp"

namespace inarow::lab {

/// Checks submissions against an assignment. Each Report goes into a journal as soon as it is
/// known, under a key made of all that it depends on. So a killed run resumes, and a regrade
/// checks only what changed: the student's file, the lesson, the board, the seed or this program.
class Grader {
public:
    /// Throws an Error if the journal is another assignment's, or if a lesson's own solution does
    /// not pass here, since every score would then be wrong.
    Grader(Assignment assignment, host::Confinement confinement, const fs::path& journal);

    const Assignment& assignment() const { return assignment_; }

    /// One Grade for each submission, in their order, or nothing after an interruption.
    /// `threads` is as for run_in_parallel().
    std::optional<std::vector<Grade>> grade(const Submissions& submissions, std::size_t threads);

    /// The full Report behind a mark. It is empty if no file was checked.
    Report report(const Mark& mark) const;

    /// How many students' files the journal had a Report for already.
    std::size_t reused() const { return reused_; }

private:
    void try_lesson(std::size_t task);
    Mark mark(std::size_t task, const Submissions& submissions, const Submission& submission);
    Mark mark(std::size_t task, const host::Source& source);

    Assignment assignment_;
    Conditions conditions_;
    Journal journal_;
    std::vector<Judge> judges_;
    std::vector<std::string> fingerprints_;
    std::atomic<std::size_t> reused_ = 0;
};

}  // namespace inarow::lab
