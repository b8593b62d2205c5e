/// @file
/// The file through which a Guest and its runner pass a batch of calls.
///
/// The runner maps it, so its answers survive however it dies. The parent only reads and writes
/// it, and trusts nothing that it finds there. One byte on a socket hands the file over.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <inarow_guest/call.hpp>

#include "games/engine/counting.hpp"

namespace inarow::host {

/// How a call into user code ended.
enum class Outcome : std::uint8_t {
    answered,
    off_board,  ///< `at` or `set` on a cell that does not exist.
    exception,  ///< It threw something else.
    out_of_memory,
    missing_return,  ///< It reached the end of a function that should return a value.
    bad_index,       ///< An index outside a built-in array.
    divide_by_zero,
    stack_overflow,
    aborted,      ///< A failed assertion, the standard library's too.
    crashed,      ///< Any other signal.
    exited,       ///< It called `exit`.
    hang,         ///< The call used up its processor time, or waited for ever.
    flood,        ///< The call printed too much.
    out_of_time,  ///< All the calls together used up their processor time.
    unloadable,   ///< It needs a function that nobody defined.
    skipped,      ///< Not asked, after too many deaths.
};

/// The runner's descriptors, after its standard three.
inline constexpr int exchange_descriptor = 3;
inline constexpr int socket_descriptor = 4;

/// On the socket, this byte asks a renewable runner for a fresh process. It gets no answer.
inline constexpr char renew_request = 'r';

/// The runner counts processor time in ticks of this many milliseconds.
inline constexpr int tick_milliseconds = 10;

/// The most that one call may print.
inline constexpr std::size_t max_printed_bytes = std::size_t{1} << 20U;

/// Why a call gave no answer.
struct Failure {
    Outcome outcome = Outcome::answered;
    int line = 0;
    Cell cell;
    std::array<char, 160> text{};
};

/// One call, and what became of it.
struct Slot {
    Failure failure;
    guest::Call call;
};

/// A whole loop to run beside the user's `has_won`, in place of calls.
struct LoopOrder {
    Rules rules;
    AnyPosition start;
    Loop loop;
    LoopResult result;
};

/// The start of the file.
struct Control {
    std::uint64_t progress = 0;  ///< Rises with every call.
    std::int64_t ticks = 0;      ///< Used in this batch.
    std::int64_t call_ticks = 0;
    std::int64_t batch_ticks = 0;
    std::uint32_t next = 0;  ///< The slot that is being answered.
    std::uint32_t count = 0;
    bool rewind_input = false;
    bool run_loop = false;
    LoopOrder order;
};

/// The whole file.
struct Exchange {
    static constexpr std::size_t batch_size = 256;
    Control control;
    std::array<Slot, batch_size> slots;
};

}  // namespace inarow::host
