/// @file
/// The size and connect-length policies, fixed at compile time or given at run time.
#pragma once

#include <concepts>

#include <inarow/rules/rules.hpp>

namespace inarow {

/// The bits that a board takes: each column has a spare one on top (see Geometry).
constexpr int bits_needed(int width, int height) {
    return width * (height + 1);
}

/// A board's size: `width()` and `height()`, and `capacity`, the most bits it can ever need.
template <typename Policy>
concept SizePolicy = requires(const Policy size) {
    { size.width() } -> std::same_as<int>;
    { size.height() } -> std::same_as<int>;
    { Policy::capacity } -> std::convertible_to<int>;
};

/// How many pieces make a line: `connect()`, and `longest`, the most that it can ever be.
template <typename Policy>
concept LengthPolicy = requires(const Policy length) {
    { length.connect() } -> std::same_as<int>;
    { Policy::longest } -> std::convertible_to<int>;
};

/// A size fixed at compile time.
template <int Width, int Height>
struct Size {
    static_assert(Width >= 1 && Width <= max_side && Height >= 1 && Height <= max_side,
                  "each side of a board is 1 to 26 cells");
    static constexpr int capacity = bits_needed(Width, Height);
    static constexpr int width() { return Width; }
    static constexpr int height() { return Height; }
};

/// A size given at run time. A smaller `Capacity` makes for smaller, faster positions.
template <int Capacity = bits_needed(max_side, max_side)>
class AnySize {
public:
    static constexpr int capacity = Capacity;

    constexpr AnySize(int width, int height)
        : width_(detail::in_range("width", width, 1)),
          height_(detail::in_range("height", height, 1)) {
        if (bits_needed(width, height) > Capacity) {
            throw Error("the board needs more bits than the capacity of this AnySize");
        }
    }
    constexpr explicit AnySize(const Rules& rules) : AnySize(rules.width, rules.height) {}

    constexpr int width() const { return width_; }
    constexpr int height() const { return height_; }

private:
    int width_;
    int height_;
};

/// A connect length fixed at compile time.
template <int Length>
struct Connect {
    static_assert(Length >= 2 && Length <= max_side, "the connect length is 2 to 26");
    static constexpr int longest = Length;
    static constexpr int connect() { return Length; }
};

/// A connect length given at run time.
class AnyLength {
public:
    static constexpr int longest = max_side;

    constexpr explicit AnyLength(int length)
        : length_(detail::in_range("connect length", length, 2)) {}
    constexpr explicit AnyLength(const Rules& rules) : AnyLength(rules.connect) {}

    constexpr int connect() const { return length_; }

private:
    int length_;
};

}  // namespace inarow
