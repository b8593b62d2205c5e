/// @file
/// Finding, among all that a student handed in, the file that an exercise asks for.
#pragma once

#include <string>

#include "games/host/compiler.hpp"
#include "lessons/lab/submissions/submissions.hpp"

namespace inarow::lab {

/// What an exercise asks for.
struct Wanted {
    std::string file;      ///< Such as `win_check.cpp`.
    std::string lesson;    ///< The folder that holds it in a workspace, if it has one.
    bool any_name = true;  ///< Whether a student's only source file will do, whatever its name.
};

/// The outcome of looking for it.
struct Pick {
    enum class Kind { found, missing, ambiguous, refused };

    Kind kind = Kind::missing;
    std::string note;     ///< Why there is no file, or why this one was taken, if it is not plain.
    host::Source source;  ///< Set if it was found.
};

/// Letter case, folders and the marks of a copy (`-1`, ` (2)`, `.txt`) do not matter. Between
/// files that differ it takes the one in the lesson's folder, or else the latest Canvas upload,
/// and otherwise does not guess.
Pick pick_file(const Submissions& submissions, const Submission& submission, const Wanted& wanted);

}  // namespace inarow::lab
