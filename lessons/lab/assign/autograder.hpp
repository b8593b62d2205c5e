/// @file
/// The archive that Gradescope takes.
#pragma once

#include "lessons/lab/grading/assignment.hpp"
#include "lessons/lab/submissions/file_tree.hpp"

namespace inarow::lab {

/// Whether this build of the program runs on Gradescope's machines.
#if defined(__linux__) && defined(__x86_64__)
inline constexpr bool runs_on_gradescope = true;
#else
inline constexpr bool runs_on_gradescope = false;
#endif

/// `setup.sh`, `run_autograder`, the stage without its solutions, and this very program with the
/// libraries that it has loaded. So Gradescope builds nothing and needs only a compiler, and its
/// scores come from the same code as a batch's.
FileTree autograder_files(const Assignment& stage);

}  // namespace inarow::lab
