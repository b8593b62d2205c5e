/// @file
/// Where the installed files are. All are found from the running program, so the tree can move.
#pragma once

#include <string>
#include <string_view>

#include "games/base/files.hpp"

namespace inarow {

/// The folder that holds `bin`, `include`, `libexec` and `share`.
const fs::path& install_root();

/// A file or folder under `share/inarow`.
fs::path shared_path(const fs::path& relative);

/// The folder to put on a compiler's include path for `<inarow/grid.hpp>`.
fs::path framework_include_path();

/// The user's cache for this program, which may be deleted at any time.
fs::path cache_path();

/// How the user starts `program`, for commands that we print: `./run` in a checkout, else its name.
std::string invocation(std::string_view program);

}  // namespace inarow
