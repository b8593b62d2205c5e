#include "games/base/numbers.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

namespace inarow {

std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t least,
                           std::int64_t most) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least ||
        number > most) {
        throw Error(fmt::format("{} takes a whole number from {} to {}, not {}", what, least, most,
                                in_quotes(text)));
    }
    return number;
}

std::chrono::microseconds parse_time(std::string_view text, std::string_view what) {
    const std::string lower = lower_case(text);
    char* end = nullptr;
    const double number = std::strtod(lower.c_str(), &end);
    const std::string_view unit = trim(end);
    const double scale = unit == "ms"                   ? 1e3
                         : unit == "s" || unit.empty()  ? 1e6
                         : unit == "m" || unit == "min" ? 6e7
                                                        : 0;
    const double microseconds = number * scale;
    if (std::isnan(microseconds) || microseconds < 1 || microseconds > 3.2e13) {
        throw Error(fmt::format("{} takes a time such as 200ms, 1.5s or 2m, not {}", what,
                                in_quotes(text)));
    }
    return std::chrono::microseconds(std::llround(microseconds));
}

}  // namespace inarow
