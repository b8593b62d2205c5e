/// @file
/// User code, running in a child process that answers questions in batches.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/host/compiler.hpp"
#include "games/host/exchange.hpp"
#include "games/host/process.hpp"

namespace inarow::host {

using guest::Call;

/// What came of one Call.
struct Reply {
    Outcome outcome = Outcome::skipped;
    std::array<long long, 4> numbers{};
    Cell cell;  ///< The adapter's answer, or the cell that was off the board.
    std::shared_ptr<const Grid> grid;  ///< The grid afterwards, if the call changed it.
    int line = 0;                      ///< The line of the user's file that failed, if known.
    std::string detail;                ///< An exception's text, a signal's name and the like.
    std::string printed;               ///< From Guest::ask_aloud() only.

    bool answered() const { return outcome == Outcome::answered; }
};

/// The limits on user code. Time is processor time, so a busy machine changes no result.
struct Limits {
    std::chrono::milliseconds call_time{800};
    std::optional<std::chrono::milliseconds> total_time;  ///< For the Guest's whole life.
    std::size_t memory_bytes = std::size_t{256} << 20U;

    /// For a Guest that is restarted thousands of times: its sandbox stays up, and each restart()
    /// is one fork inside it. `total_time` then counts from the last restart.
    bool quick_restart = false;
};

/// Runs a compiled library. A call that kills the child fails alone, and the next call gets a new
/// child. Use a Guest from the thread that made it.
class Guest {
public:
    explicit Guest(Binary library, Limits limits = {});
    ~Guest();
    Guest(const Guest&) = delete;
    Guest& operator=(const Guest&) = delete;

    /// One reply for each call; what they print is dropped. Once `deaths` calls have killed the
    /// child, the rest are Outcome::skipped. Throws a CompileError if the library cannot be loaded.
    std::vector<Reply> ask(std::span<const Call> calls, int deaths = 1);

    /// One call, with `input` on its standard input, keeping the first 64 kB that it prints.
    Reply ask_aloud(const Call& call, std::string_view input = {});

    /// Runs a loop in the child, judged by the user's `has_won`. On a failure, `reply` says why.
    LoopResult run_loop(const Rules& rules, const AnyPosition& start, const Loop& loop,
                        Reply& reply);

    /// Changes Limits::call_time for later calls.
    void set_call_time(std::chrono::milliseconds time) { limits_.call_time = time; }

    std::chrono::milliseconds call_time() const { return limits_.call_time; }

    /// Whether the child is alive, as it is after any call that did not kill it.
    bool running() const { return child_ != nullptr; }

    /// Ends the child, so that the next call finds the user's global variables fresh.
    void restart();

private:
    void start();
    std::size_t exchange(Control& control, std::span<const Call> calls,
                         std::vector<Reply>& replies);
    bool await_runner(bool endless);
    Reply explain_death(const Failure& failure, bool silent);

    Binary library_;
    Limits limits_;
    std::chrono::milliseconds used_{0};
    Descriptor input_ = Descriptor::temporary_file();
    Descriptor output_ = Descriptor::temporary_file();
    Descriptor file_ = Descriptor::temporary_file();
    Descriptor socket_;
    std::vector<Slot> slots_;
    std::unique_ptr<Child> child_;
    bool went_silent_ = false;
};

/// What went wrong in a call, in a beginner's words, with the source line where it is known.
std::string explain(const Reply& reply, const Source& source);

/// The fault id of a call that gave no answer: `off-board`, `hang` or `crash`.
std::string fault_id(Outcome outcome);

/// The program that hosts user code.
fs::path runner_path();

}  // namespace inarow::host
