/// @file
/// Picking, from all that a compiler prints, the one message that a beginner needs.
#pragma once

#include <optional>
#include <string_view>

#include "games/host/compiler.hpp"

namespace inarow::host {

/// The first error, if it is in the user's file or was caused from a line of it.
std::optional<CompileError> error_in_source(std::string_view output, const Source& source);

/// The first error, wherever it is.
CompileError any_error(std::string_view output, const Source& source);

/// Line `number` of a source as `  12 | code`, or nothing if there is no such line.
std::string quote_line(const Source& source, int number);

}  // namespace inarow::host
