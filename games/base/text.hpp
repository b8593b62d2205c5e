/// @file
/// Keeping users' text as text when it goes into a command, a page or a terminal.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace inarow {

/// One word of a shell command, quoted if it needs it.
std::string shell_word(std::string_view text);

/// Valid UTF-8 with no control character but newline and tab. Anything else becomes U+FFFD.
std::string printable(std::string_view bytes);

/// printable(), and safe as the text or an attribute of HTML or XML.
std::string escape_markup(std::string_view bytes);

/// "1 game", "2 games".
std::string counted(std::int64_t count, std::string_view noun);

/// "a", "a and b", "a, b and c", with `conjunction` in place of "and".
std::string listed(std::span<const std::string> items, const char* conjunction = "and");

}  // namespace inarow
