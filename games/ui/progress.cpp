#include "games/ui/progress.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "games/ui/style.hpp"

namespace inarow {

std::string bar(double share, int width) {
    static constexpr std::array parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto eighths =
        static_cast<std::size_t>(std::ceil(std::clamp(share, 0.0, 1.0) * width * 8));
    std::string text;
    for (std::size_t whole = 0; whole < eighths / 8; ++whole) text += "█";
    return text + parts.at(eighths % 8);
}

void ProgressLine::show(std::string_view text) {
    show([&] { return std::string(text); });
}

void ProgressLine::show(const std::function<std::string()>& make_text) {
    const std::scoped_lock lock(mutex_);
    if (Clock::now() < due_) return;
    due_ = Clock::now() + std::chrono::milliseconds(100);
    if (!is_terminal(stderr)) return;
    fmt::print(stderr, "\r{}\x1b[K", make_text());
    visible_ = true;
}

void ProgressLine::show(std::size_t done, std::size_t total, std::string_view what) {
    const double share =
        static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(total, 1));
    show(fmt::format("▕{:<30}▏ {} of {} {}", bar(share, 30), done, total, what));
}

void ProgressLine::clear() {
    const std::scoped_lock lock(mutex_);
    if (visible_) (void)std::fputs("\r\x1b[K", stderr);
    visible_ = false;
}

}  // namespace inarow
