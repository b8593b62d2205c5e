/// @file
/// How long a player may think.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace inarow {

/// Limits on the thought for one move. With no `time`, a seeded player repeats exactly.
struct Budget {
    std::optional<std::chrono::steady_clock::duration> time;
    std::optional<std::uint64_t> nodes;       ///< Positions searched or, for MCTS, simulations.
    const std::atomic<bool>* stop = nullptr;  ///< Ends the thought early, once it is set.
};

/// One Budget being spent.
class Meter {
public:
    explicit Meter(const Budget& budget) : budget_(budget) {}

    void count(std::uint64_t nodes) { nodes_ += nodes; }
    std::uint64_t nodes() const { return nodes_; }

    /// Whether `percent` of the budget has gone. This reads the clock.
    bool spent(int percent = 100) const {
        if (budget_.stop != nullptr && *budget_.stop) return true;
        if (budget_.nodes && nodes_ * 100 >= *budget_.nodes * static_cast<std::uint64_t>(percent))
            return true;
        return budget_.time && (Clock::now() - start_) * 100 >= *budget_.time * percent;
    }

    /// Counts one node, and says whether `percent` has gone. It reads the clock only now and then.
    bool tick(int percent = 100) { return (++nodes_ % 16 == 0 || !budget_.time) && spent(percent); }

private:
    using Clock = std::chrono::steady_clock;
    Budget budget_;
    Clock::time_point start_ = Clock::now();
    std::uint64_t nodes_ = 0;
};

}  // namespace inarow
