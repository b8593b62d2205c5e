/// @file
/// Seeded random numbers that are the same with every compiler and standard library.
#pragma once

#include <cstdint>

namespace inarow {

/// Scrambles a word so that every input bit affects every output bit (SplitMix64's finaliser).
constexpr std::uint64_t scramble(std::uint64_t word) {
    word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9U;
    word = (word ^ (word >> 27U)) * 0x94d049bb133111ebU;
    return word ^ (word >> 31U);
}

/// A fast generator: a 64-bit linear congruential one, of which only the high half is used.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    /// A number from 0 to `bound - 1`.
    constexpr int below(int bound) {
        state_ = state_ * 0xd1342543de82ef95U + 1;
        return static_cast<int>(((state_ >> 32U) * static_cast<std::uint32_t>(bound)) >> 32U);
    }

private:
    std::uint64_t state_;
};

}  // namespace inarow
