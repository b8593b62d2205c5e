/// @file
/// A folder's files in memory, on their way into an archive.
#pragma once

#include <map>
#include <string>

#include "games/base/files.hpp"

namespace inarow::lab {

/// The bytes of files, by their paths.
using FileTree = std::map<std::string, std::string>;

/// Every file under a folder, without clutter. Links are followed, so it is for our own folders.
FileTree read_tree(const fs::path& folder);

/// Adds `files` to `tree`, under `folder`.
void graft(FileTree& tree, const fs::path& folder, const FileTree& files);

/// A fingerprint() of every name and byte.
std::string tree_fingerprint(const FileTree& files);

}  // namespace inarow::lab
