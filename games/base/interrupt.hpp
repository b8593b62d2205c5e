/// @file
/// Ctrl-C as a request to stop cleanly.
#pragma once

#include <atomic>

namespace inarow {

/// From now on Ctrl-C (or SIGTERM, or a closed terminal) sets interrupted() and breaks a blocked
/// read. A second one ends the program at once.
void catch_interrupts();

/// Set once the user has asked to stop.
const std::atomic<bool>& interrupted();

}  // namespace inarow
