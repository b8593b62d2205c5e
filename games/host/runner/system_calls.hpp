/// @file
/// The system calls that strangers' code may make.
#pragma once

namespace inarow::host::runner {

/// From now on this process can compute, read files and use the descriptors that it has, but not
/// start a process or thread, open a socket, write a file, sleep or signal another process.
/// Returns whether that is in force.
bool restrict_system_calls();

}  // namespace inarow::host::runner
