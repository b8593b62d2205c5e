/// @file
/// From the answers on every board to the faults that a student is shown.
#pragma once

#include <span>
#include <vector>

#include "lessons/lab/report/report.hpp"
#include "lessons/lab/wincheck/examiner.hpp"

namespace inarow::lab {

/// The faults on the first board that fails, renamed where other boards show a deeper cause, such
/// as a fixed size.
std::vector<Fault> diagnose(std::span<const Exam> exams, Examiner& examiner,
                            const host::Source& source);

}  // namespace inarow::lab
