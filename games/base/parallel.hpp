/// @file
/// Independent jobs, shared out among the processor's cores.
#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <utility>

namespace inarow {

/// Does the job with the given number.
using Job = std::function<void(std::size_t)>;

/// How many cores this process may use.
std::size_t core_count();

/// Does jobs 0 to `count` - 1, started in that order, on up to `threads` threads (0: every core).
///
/// Each thread calls `make_worker` once, gives its jobs to the result, and destroys it. So a worker
/// may keep things that belong to one thread, such as a host::Guest.
///
/// No job starts after one has thrown, or once interrupted() is set. Those under way finish, and
/// then the first exception is thrown again here.
/// @return Whether every job was done, which is false only after an interruption.
bool run_workers(std::size_t count, const std::function<Job()>& make_worker,
                 std::size_t threads = 0);

/// run_workers(), for jobs that keep nothing from one to the next.
template <std::invocable<std::size_t> Work>
bool run_in_parallel(std::size_t count, Work work, std::size_t threads = 0) {
    return run_workers(
        count, [&work] { return Job(std::ref(work)); }, threads);
}

}  // namespace inarow
