#include "games/host/runner/traps.hpp"

#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>

#include "games/host/compiler.hpp"

namespace inarow::host::runner {
namespace {

constexpr std::uintptr_t stack_bytes = std::uintptr_t{8} << 20U;

Exchange* shared = nullptr;
std::uintptr_t stack_top = 0;

void on_tick(int /*signal*/) {
    static std::uint64_t last_progress = 0;
    static std::int64_t stalled = 0;
    volatile Control& control = shared->control;
    if (control.next >= control.count) return;
    stalled = control.progress == last_progress ? stalled + 1 : 0;
    last_progress = control.progress;
    control.ticks = control.ticks + 1;
    if (stalled >= control.call_ticks) die(Outcome::hang);
    if (control.ticks >= control.batch_ticks) die(Outcome::out_of_time);
}

void on_fatal_signal(int signal, siginfo_t* info, void* /*context*/) {
    if (signal == SIGXFSZ) die(Outcome::flood);
    if (signal == SIGABRT) die(Outcome::aborted);
    if (signal == SIGFPE) die(Outcome::divide_by_zero);
    if (signal == SIGILL || signal == SIGTRAP) die(Outcome::crashed, "illegal instruction");
    const std::uintptr_t depth = stack_top - reinterpret_cast<std::uintptr_t>(info->si_addr);
    die(depth < 4 * stack_bytes ? Outcome::stack_overflow : Outcome::crashed, "segmentation fault");
}

// The start of what the compiler passes to each of its undefined-behaviour handlers.
struct SourceLocation {
    const char* file;
    std::uint32_t line;
};

[[noreturn]] void die_at(Outcome outcome, const SourceLocation& where) {
    die(outcome, {}, where.file == source_alias ? static_cast<int>(where.line) : 0);
}

}  // namespace

void note_failure(Outcome outcome, std::string_view text, int line, Cell cell) {
    const std::size_t slot = std::min<std::size_t>(shared->control.next, Exchange::batch_size - 1);
    Failure& failure = shared->slots[slot].failure;
    failure = {outcome, line, cell, {}};
    text.copy(failure.text.data(), failure.text.size() - 1);
}

void die(Outcome outcome, std::string_view text, int line) {
    note_failure(outcome, text, line);
    _exit(1);
}

void set_traps(Exchange& exchange) {
    shared = &exchange;
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(stack_bytes, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);

    // The handlers need a stack of their own, for when the user's code has filled the real one.
    static std::array<char, std::size_t{1} << 16U> spare;
    stack_t alternate{};
    alternate.ss_sp = spare.data();
    alternate.ss_size = spare.size();
    sigaltstack(&alternate, nullptr);

    struct sigaction action {};
    action.sa_sigaction = on_fatal_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXFSZ}) {
        sigaction(signal, &action, nullptr);
    }
    action.sa_handler = on_tick;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigaction(SIGPROF, &action, nullptr);
    const timeval tick{0, tick_milliseconds * suseconds_t{1000}};
    const itimerval timer{tick, tick};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

// Checked builds call these by name. Defining them here spares each build a sanitizer library.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
void __ubsan_handle_missing_return(const SourceLocation* where) {
    die_at(Outcome::missing_return, *where);
}
void __ubsan_handle_out_of_bounds_abort(const SourceLocation* where) {
    die_at(Outcome::bad_index, *where);
}
void __ubsan_handle_divrem_overflow_abort(const SourceLocation* where) {
    die_at(Outcome::divide_by_zero, *where);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

}  // namespace inarow::host::runner
