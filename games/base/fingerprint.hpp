/// @file
/// A short, lasting name for some text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inarow {

/// Sixteen hexadecimal digits that change with any of the parts, and are the same on every machine.
std::string fingerprint(const std::vector<std::string_view>& parts);

}  // namespace inarow
