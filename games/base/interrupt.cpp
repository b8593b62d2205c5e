#include "games/base/interrupt.hpp"

#include <csignal>

namespace inarow {
namespace {
std::atomic<bool> stop_requested = false;
}

void catch_interrupts() {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { stop_requested = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
}

const std::atomic<bool>& interrupted() {
    return stop_requested;
}

}  // namespace inarow
