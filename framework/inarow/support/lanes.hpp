/// @file
/// Several words side by side, on the compiler's portable vector types.
#pragma once

#include <concepts>
#include <utility>

#include <inarow/support/bits.hpp>
#include <inarow/support/cpu.hpp>

namespace inarow {

/// Four words that every operator treats one by one: a single register under AVX2.
using FourWords [[gnu::vector_size(4 * sizeof(Word))]] = Word;

/// Eight words: a single register under AVX-512.
using EightWords [[gnu::vector_size(8 * sizeof(Word))]] = Word;

/// One set of cells, or a vector of one-word sets.
template <typename Lanes, typename Bits>
concept LanesOf = std::same_as<Lanes, Bits> ||
    (std::same_as<Bits, Word> &&
     (std::same_as<Lanes, FourWords> || std::same_as<Lanes, EightWords>));

/// For a function that takes or returns vectors. It must become part of its caller, which is
/// compiled for the instructions that they need.
#define INAROW_LANEWISE [[gnu::always_inline]] inline

/// All ones in each lane that is zero, and zero in the others.
template <typename Lanes>
requires LanesOf<Lanes, Word> || LanesOf<Lanes, DoubleWord> INAROW_LANEWISE Lanes
if_zero(const Lanes& lanes) {
    if constexpr (BitSet<Lanes>) {
        return Lanes{0} - Lanes{lanes == 0};
    } else {
        return __builtin_convertvector(lanes == 0, Lanes);
    }
}

/// Removes the lowest bits of a set, and returns one in each lane. Spare lanes are zero.
template <typename Lanes, BitSet Bits>
requires LanesOf<Lanes, Bits> INAROW_LANEWISE Lanes take_lanes(Bits& bits) {
    const auto next = [&] { return std::exchange(bits, bits & (bits - 1)); };
    Lanes rests;
    if constexpr (std::same_as<Lanes, Bits>) {
        rests = next();
    } else if constexpr (std::same_as<Lanes, FourWords>) {
        rests = Lanes{next(), next(), next(), next()};
    } else {
        rests = Lanes{next(), next(), next(), next(), next(), next(), next(), next()};
    }
    return rests & (0U - rests);
}

/// Whether any lane is not zero.
template <BitSet Bits>
bool any_lane(const Bits& bits) {
    return any(bits);
}

INAROW_LANEWISE bool any_lane(const EightWords& lanes) {
    return (lanes[0] | lanes[1] | lanes[2] | lanes[3] | lanes[4] | lanes[5] | lanes[6] |
            lanes[7]) != 0;
}

#if defined(__x86_64__)
/// Puts `word` in every lane. For code that is compiled for AVX2: without the target here, GCC
/// fills the lanes one by one before it inlines this.
[[INAROW_TARGET_AVX2]] inline void fill_lanes(FourWords& lanes, Word word) {
    lanes = FourWords{word, word, word, word};
}

/// Whether any lane is not zero. For code that is compiled for AVX2.
[[INAROW_TARGET_AVX2]] inline bool any_lane(const FourWords& lanes) {
    using Signed [[gnu::vector_size(sizeof(FourWords))]] = long long;
    const auto bits = __builtin_convertvector(lanes, Signed);
    return __builtin_ia32_ptestz256(bits, bits) == 0;
}
#else
inline void fill_lanes(FourWords& lanes, Word word) {
    lanes = FourWords{word, word, word, word};
}

inline bool any_lane(const FourWords& lanes) {
    return (lanes[0] | lanes[1] | lanes[2] | lanes[3]) != 0;
}
#endif

}  // namespace inarow
