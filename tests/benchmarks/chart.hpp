// The chart on the performance page.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "games/base/text.hpp"

namespace inarow::bench {

struct Span {
    std::string label;
    double small_seconds = 0;
    double large_seconds = 0;
};

// A row for each span, on a logarithmic scale from 1 ms to 10 s.
inline std::string chart(const std::vector<Span>& spans) {
    const auto x = [](double seconds) {
        return std::lround(370 + 100 * std::log10(seconds * 1000));
    };
    const std::size_t bottom = 50 + 22 * spans.size();
    const auto dot = [](long across, std::size_t down, bool large) {
        return fmt::format(
            R"svg(<circle cx="{}" cy="{}" r="5" stroke="#2b5fc7" stroke-width="2" fill="{}"/>)svg",
            across, down, large ? "#2b5fc7" : "#fff");
    };
    std::string svg = fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="The time of each command" viewBox="0 0 800 {0}" width="800" height="{0}" font-family="sans-serif" font-size="13"><rect width="800" height="{0}" fill="#fff"/>{1}<text x="382" y="20">small input</text>{2}<text x="492" y="20">large input</text>)svg",
        bottom + 25, dot(370, 16, false), dot(480, 16, true));
    for (int at = 370; const char* mark : {"1 ms", "10 ms", "100 ms", "1 s", "10 s"}) {
        svg += fmt::format(
            R"svg(<path d="M{0} 36V{1}" stroke="#ddd"/><text x="{0}" y="{2}" text-anchor="middle" fill="#555">{3}</text>)svg",
            at, bottom - 4, bottom + 14, mark);
        at += 100;
    }
    for (std::size_t y = 52; const Span& span : spans) {
        svg +=
            fmt::format(
                R"svg(<text x="358" y="{}" text-anchor="end">{}</text><path d="M{} {}H{}" stroke="#2b5fc7" stroke-width="2"/>{}{})svg",
                y + 4, escape_markup(span.label), x(span.small_seconds), y, x(span.large_seconds),
                dot(x(span.large_seconds), y, true), dot(x(span.small_seconds), y, false)) +
            '\n';
        y += 22;
    }
    return svg + "</svg>\n";
}

}  // namespace inarow::bench
