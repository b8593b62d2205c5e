/// @file
/// Whose a downloaded file is, from the name that the course platform gave it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace inarow::lab {

/// Where a submission came from.
enum class Platform { folders, canvas, moodle };

/// Who handed something in. Names are whatever bytes the download held: escape them for output.
struct Student {
    std::string name;
    std::string id;  ///< Canvas's user id or Moodle's participant id. Empty for a plain folder.
    Platform platform = Platform::folders;
    bool late = false;
    std::string moodle_folder;  ///< The name under which Moodle takes feedback for them.

    /// The name, with the id if there is one. No two students of a class share it.
    std::string label() const { return id.empty() ? name : name + '_' + id; }
};

/// A path in a download, split into its owner and the rest.
struct OwnedPath {
    Student student;
    std::string path;  ///< Empty for the student's folder itself, or for a typed-in answer.
    std::uint64_t upload = 0;
};

/// The owner of a path, which ends in `/` if it is a folder. A loose `NAME.cpp` or `NAME.zip`
/// belongs to NAME, and any other loose file to nobody.
std::optional<OwnedPath> owner_of(std::string_view path);

}  // namespace inarow::lab
