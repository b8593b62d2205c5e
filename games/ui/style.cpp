#include "games/ui/style.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>

#include <fmt/format.h>

namespace inarow {

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

Style::Style(std::FILE* stream) {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value == nullptr ? "" : value);
    };
    colour_ = is_terminal(stream) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

std::string Style::paint(Tone tone, std::string_view text) const {
    static constexpr std::array codes{"1",  "2",    "1;32", "1;31",   "1;33",
                                      "34", "1;31", "1;33", "1;7;31", "1;7;33"};
    if (!colour_) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(tone)), text);
}

std::string Style::piece(Piece piece) const {
    return paint(piece == Piece::x ? Tone::x : Tone::o, std::string(1, symbol(piece)));
}

}  // namespace inarow
