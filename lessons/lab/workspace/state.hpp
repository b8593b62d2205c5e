/// @file
/// The files in a workspace's `.inarow` folder. Each is small, and is written whole or not at all.
#pragma once

#include <optional>
#include <string>

#include "lessons/lab/course/course.hpp"

namespace inarow::lab {

/// `.inarow`, or a file in it.
inline fs::path state_path(const fs::path& root, const fs::path& file = {}) {
    return root / ".inarow" / file;
}

/// The file that makes a folder a workspace.
inline fs::path settings_path(const fs::path& root) {
    return state_path(root, "workspace.toml");
}

/// Where a file is kept as it was handed out, to tell whether the student has changed theirs.
inline fs::path given_path(const fs::path& root, const fs::path& file) {
    return state_path(root, "given" / file) += ".txt";
}

/// A file's bytes, or nothing if there is no such file.
std::optional<std::string> read_if_present(const fs::path& file);

/// The folder in `.inarow` that holds the workspace's pack. Empty for the stock course.
std::string read_pack_name(const fs::path& root);

void write_pack_name(const fs::path& root, const std::string& name);

/// The course that read_pack_name() names.
Course read_workspace_course(const fs::path& root);

}  // namespace inarow::lab
