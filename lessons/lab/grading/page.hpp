/// @file
/// The frame that handouts and class reports share.
#pragma once

#include <string>
#include <string_view>

namespace inarow::lab {

/// A whole HTML file that runs no script and fetches nothing. `title` is text and `body` is HTML.
std::string lab_page(std::string_view title, std::string_view body);

}  // namespace inarow::lab
