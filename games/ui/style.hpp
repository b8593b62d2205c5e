/// @file
/// Colour, where it is wanted. It is never the only signal.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include <inarow/types.hpp>

namespace inarow {

/// What a piece of text is, from which its colour follows.
enum class Tone { strong, faint, good, bad, warning, frame, x, o, x_line, o_line };

/// Paints text, or leaves it plain.
class Style {
public:
    /// Plain text.
    Style() = default;

    /// Colour if `stream` is a terminal that has it and `NO_COLOR` is not set.
    explicit Style(std::FILE* stream);

    std::string paint(Tone tone, std::string_view text) const;

    /// `X` or `O`, in its colour.
    std::string piece(Piece piece) const;

private:
    bool colour_ = false;
};

/// Whether a person is at the other end of `stream`.
bool is_terminal(std::FILE* stream);

}  // namespace inarow
