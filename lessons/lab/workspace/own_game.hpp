/// @file
/// The game that a student's own code runs.
#pragma once

#include <string>
#include <vector>

#include "lessons/lab/workspace/workspace.hpp"

namespace inarow::lab {

/// A program, and whose code is in it.
struct OwnGame {
    host::Binary program;
    std::vector<std::string> own;       ///< The functions that are the student's.
    std::vector<std::string> supplied;  ///< Those that are reference code, for now.
};

/// Links the student's `play_game` to the functions of each lesson that passes, and to reference
/// code for the rest. Throws an Error if the course has no such lesson or it is not started.
OwnGame build_own_game(const Workspace& workspace);

}  // namespace inarow::lab
