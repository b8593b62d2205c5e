// Timing our own work and a peer's command in the same run.
#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "games/host/process.hpp"

namespace inarow::bench {

inline double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Runs a shell command, dropping its standard error.
inline host::Finished ask_peer(const std::string& command, std::string_view input = {}) {
    return host::run_to_end({.words = {"sh", "-c", command + " 2>/dev/null"}}, input,
                            std::chrono::hours(2));
}

}  // namespace inarow::bench
