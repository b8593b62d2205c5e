#include "games/base/text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <boost/locale/utf.hpp>

namespace inarow {

std::string shell_word(std::string_view text) {
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("-_./,:=+").find(static_cast<char>(letter)) != std::string::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
    return word + "'";
}

std::string printable(std::string_view bytes) {
    std::string text;
    for (const char *at = bytes.data(), *end = at + bytes.size(); at != end;) {
        const char* start = at;
        const auto code = boost::locale::utf::utf_traits<char>::decode(at, end);
        if (code == '\r') continue;
        const bool control = (code < 0x20 && code != '\n' && code != '\t') ||
                             (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF;
        if (code > 0x10FFFF) at = start + 1;
        text +=
            control || code > 0x10FFFF ? std::string_view("\uFFFD") : std::string_view(start, at);
    }
    return text;
}

std::string escape_markup(std::string_view bytes) {
    std::string text;
    for (const char letter : printable(bytes)) {
        const bool special = std::string_view("&<>\"'").find(letter) != std::string::npos;
        text += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return text;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> items, const char* conjunction) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        text += items[i];
    }
    return text;
}

}  // namespace inarow
