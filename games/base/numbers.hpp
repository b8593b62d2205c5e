/// @file
/// Numbers and times that a person typed.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace inarow {

/// A whole number within bounds. Throws an Error that names `what`.
std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t least,
                           std::int64_t most);

/// A time such as `200ms`, `1.5s`, `2m` or `3` (seconds), up to a year. Throws an Error that names
/// `what`.
std::chrono::microseconds parse_time(std::string_view text, std::string_view what);

}  // namespace inarow
