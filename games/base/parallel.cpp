#include "games/base/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <vector>

#include "games/base/interrupt.hpp"

namespace inarow {

std::size_t core_count() {
#ifdef __linux__
    // A container or `taskset` may allow fewer cores than the machine has.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return static_cast<std::size_t>(CPU_COUNT(&allowed));
    }
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

bool run_workers(std::size_t count, const std::function<Job()>& make_worker, std::size_t threads) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            const Job job = make_worker();
            while (!failed && !interrupted()) {
                const std::size_t number = next++;
                if (number >= count) break;
                job(number);
            }
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
    };
    {
        std::vector<std::future<void>> running(  // each waits for its thread when destroyed
            std::min(count, threads == 0 ? core_count() : threads));
        for (auto& thread : running) thread = std::async(std::launch::async, work);
    }
    if (failure) std::rethrow_exception(failure);
    return next >= count;
}

}  // namespace inarow
