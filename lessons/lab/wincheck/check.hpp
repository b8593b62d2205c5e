/// @file
/// Checking a `has_won`: trying it on many games, and naming its mistake from its wrong answers.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "games/host/guest.hpp"
#include "lessons/lab/report/report.hpp"

namespace inarow::lab {

/// 7x6, then tall, wide and square boards and other lengths, with and without gravity. Each fits
/// in 64 bits with a spare row or a spare column.
std::vector<Rules> standard_boards();

/// What to try a `has_won` on.
struct WinCheckPlan {
    /// Mistakes on the first board are reported before those on the others.
    std::vector<Rules> boards = standard_boards();
    std::uint64_t seed = 1;

    /// The Call::function under which the adapter answers as `has_won_adapter` does.
    int function = 0;

    /// If set, it is told how many boards are done and how many there are.
    std::function<void(std::size_t, std::size_t)> progress;
};

/// Checks the `has_won` that `guest` runs. The same code and plan always get the same report.
///
/// The checks' weights add up to 1, so a lesson can scale them and add its own. The games for a
/// board and seed are made once in a process, and any number of threads may check at once.
/// Throws a CompileError if the guest cannot be loaded.
Report check_has_won(host::Guest& guest, const host::Source& source, const WinCheckPlan& plan = {});

/// The report on a file that does not compile: one `compile-error`, and no marks.
Report compile_error_report(const host::CompileError& error);

/// Compiles the user's own file, unconfined, and checks its `has_won`.
Report check_win_check_file(const host::Source& source, const WinCheckPlan& plan = {});

}  // namespace inarow::lab
