/// @file
/// Reading folders and archives through one interface, and writing zips. libarchive does the work.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "lessons/lab/submissions/file_tree.hpp"

namespace inarow::lab {

/// One thing in a folder or an archive.
struct Entry {
    enum class Kind { file, folder, link };  ///< A device or a pipe counts as a link.

    std::string path;  ///< A folder's ends in `/`.
    Kind kind = Kind::file;
    std::size_t size = 0;  ///< As declared.

    /// Its bytes, once, during the visit. Throws an Error if it is damaged or longer than `size`.
    std::function<std::string()> read;
};

using EntryVisitor = std::function<void(const Entry&)>;

/// Visits all that is under a folder, or in a zip or tar file, and follows no link.
/// Throws an Error if it cannot be read.
void visit_entries(const fs::path& folder_or_archive, const EntryVisitor& visit);

/// visit_entries() for an archive in memory.
void visit_archive_bytes(std::string_view bytes, const EntryVisitor& visit);

/// Writes a zip, the same bytes for the same files. Scripts and programs are marked executable.
void write_zip(const fs::path& zip, const FileTree& files);

}  // namespace inarow::lab
