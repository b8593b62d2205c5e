/// @file
/// Following `#include` lines, without running the preprocessor.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "games/base/files.hpp"

namespace inarow::host {

/// The text of every file in `folder` that `text` includes, directly or not, by its included name.
std::map<std::string, std::string> included_files(std::string_view text, const fs::path& folder);

}  // namespace inarow::host
