/// @file
/// From the answers on one board to its faults, each with a game that shows it.
#pragma once

#include <vector>

#include "lessons/lab/report/report.hpp"
#include "lessons/lab/wincheck/examiner.hpp"

namespace inarow::lab {

/// The faults that an exam shows, each with its shrunk game: a crash or the like first, then the
/// likeliest cause of wrong answers. It asks more questions, to shrink the games.
std::vector<Fault> faults_in(const Exam& exam, Examiner& examiner, const host::Source& source);

}  // namespace inarow::lab
