/// @file
/// The folder in which a student works.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lessons/lab/course/course.hpp"

namespace inarow::lab {

/// What set_up_workspace() did. Paths are relative to the workspace.
struct Changes {
    std::vector<std::string> new_lessons;
    std::vector<fs::path> refreshed;  ///< Files that the student had not changed, now corrected.
    std::vector<fs::path> kept;  ///< Files with a newer original, left as the student has them.
};

/// Makes a workspace or brings one up to date: `inarow-lab init DIR [--course PACK]`. Without a
/// pack it keeps its course, and a new one gets the stock course. A file that the student has
/// changed is never written, and a kill at any moment leaves a workspace that a second call mends.
Changes set_up_workspace(const fs::path& root, const std::optional<fs::path>& pack = {});

}  // namespace inarow::lab
