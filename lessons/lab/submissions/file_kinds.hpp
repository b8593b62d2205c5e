/// @file
/// Kinds of file, by their names.
#pragma once

#include <string_view>

namespace inarow::lab {

bool is_source_name(std::string_view path);
bool is_archive_name(std::string_view path);

/// Hidden files, and what macOS and Windows add to a folder.
bool is_clutter(std::string_view path);

/// The name of a source file or an archive, without the ending that says so.
std::string_view without_ending(std::string_view path);

}  // namespace inarow::lab
