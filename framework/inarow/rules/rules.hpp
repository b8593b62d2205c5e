/// @file
/// A game's rules as plain data: what a command line or a saved game holds.
#pragma once

#include <string>

#include <inarow/error.hpp>
#include <inarow/types.hpp>

namespace inarow {

/// Where a piece may go.
enum class Placement : unsigned char { gravity, anywhere, pop_out };

/// Which edges join up.
enum class Wrap : unsigned char { none, columns, both };

/// Every choice but the win check, which does not change the game. The default is Connect Four.
struct Rules {
    int width = 7;
    int height = 6;
    int connect = 4;
    Placement placement = Placement::gravity;
    Wrap wrap = Wrap::none;
    bool misere = false;  ///< A line loses.
    bool exact = false;   ///< A run longer than `connect` is no line.

    constexpr int cells() const { return width * height; }
    constexpr bool has_gravity() const { return placement != Placement::anywhere; }

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

namespace detail {
[[noreturn]] inline void out_of_range(const char* name, int value, int least) {
    throw Error(std::string("the ") + name + " must be from " + std::to_string(least) + " to " +
                std::to_string(max_side) + ", not " + std::to_string(value));
}

constexpr int in_range(const char* name, int value, int least) {
    if (value < least || value > max_side) out_of_range(name, value, least);
    return value;
}
}  // namespace detail

/// Throws an Error unless the rules describe a game.
constexpr void validate(const Rules& rules) {
    detail::in_range("width", rules.width, 1);
    detail::in_range("height", rules.height, 1);
    detail::in_range("connect length", rules.connect, 2);
    if (rules.placement == Placement::pop_out && (rules.misere || rules.exact)) {
        throw Error(
            "pop-out cannot be combined with misère or exact length: a pop can make lines for "
            "both players, and those goals do not say who wins then");
    }
}

}  // namespace inarow
