/// @file
/// Small string helpers for the parsers. They know ASCII only, whatever the locale.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace inarow {

constexpr bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Whether this is one of `a` to `z`.
constexpr bool is_letter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

/// `text` without white space at either end.
constexpr std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

/// The parts between any of `separators`, empty ones included.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

/// The user's text in quotes, for a message: cut short, and with no control characters.
inline std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    std::string shown = "'";
    for (const char letter : text.substr(0, length)) {
        shown += static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? '?' : letter;
    }
    return shown += length < text.size() ? "...'" : "'";
}

}  // namespace inarow
