/// @file
/// A line of progress on standard error.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

namespace inarow {

/// A bar `width` characters long, filled to `share` (0 to 1) with no trailing space.
std::string bar(double share, int width);

/// One line that is rewritten in place, and wiped at the end. It shows only on a terminal, and
/// only once the work has taken long enough to be noticed. Any thread may call it.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { clear(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(std::string_view text);
    void show(const std::function<std::string()>& make_text);  ///< Called only if it is needed.
    void show(std::size_t done, std::size_t total, std::string_view what);
    void clear();

private:
    using Clock = std::chrono::steady_clock;
    std::mutex mutex_;
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(300);
    bool visible_ = false;
};

}  // namespace inarow
