/// @file
/// Catching the ways in which user code dies, and saying which it was before the process ends.
#pragma once

#include <string_view>

#include "games/host/exchange.hpp"

namespace inarow::host::runner {

/// Installs the signal handlers and starts the processor-time ticks. They report to `exchange`.
void set_traps(Exchange& exchange);

/// Records why the current call failed.
void note_failure(Outcome outcome, std::string_view text = {}, int line = 0, Cell cell = {});

/// Records why the current call failed, and ends the process.
[[noreturn]] void die(Outcome outcome, std::string_view text = {}, int line = 0);

}  // namespace inarow::host::runner
