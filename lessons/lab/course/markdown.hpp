/// @file
/// A lesson's Markdown, for a terminal or a page.
#pragma once

#include <string>
#include <string_view>

#include "games/ui/style.hpp"

namespace inarow::lab {

/// A handout or a hint, in paragraphs of 80 columns.
std::string markdown_for_terminal(std::string_view markdown, const Style& style);

/// HTML, with tables. Any HTML in the Markdown is kept, so it must come from a trusted author.
std::string markdown_as_html(std::string_view markdown);

}  // namespace inarow::lab
