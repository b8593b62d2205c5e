/// @file
/// Confining strangers' code.
#pragma once

#include <vector>

#include "games/host/process.hpp"

namespace inarow::host {

/// How far user code is kept from the machine. Limits on time, memory and output always apply.
enum class Confinement {
    none,        ///< The user's own code, on their own machine.
    bubblewrap,  ///< No network, and no files but the system's libraries and those named.
    other_user,  ///< As an unprivileged user, for root in a container without user namespaces.
};

/// The files that a confined process needs.
struct Access {
    std::vector<fs::path> readable;
    fs::path writable;  ///< A scratch folder, or nothing.
};

/// The same launch, confined.
Launch confine(Launch launch, Confinement confinement, const Access& access);

/// Throws an Error that says what to do, unless this confinement works on this machine.
void require_confinement(Confinement confinement);

}  // namespace inarow::host
