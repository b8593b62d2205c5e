/// @file
/// Several words side by side, on the compiler's portable vector types.
#pragma once

#include <inarow/support/bits.hpp>
#include <inarow/support/cpu.hpp>

namespace inarow {

/// Four words that every operator treats one by one: a single register under AVX2.
using FourWords [[gnu::vector_size(4 * sizeof(Word))]] = Word;

#if defined(__x86_64__)
/// Whether any lane is not zero. For code that is compiled for AVX2.
[[INAROW_TARGET_AVX2]] inline bool any_lane(const FourWords& lanes) {
    using Signed [[gnu::vector_size(sizeof(FourWords))]] = long long;
    const auto bits = __builtin_convertvector(lanes, Signed);
    return __builtin_ia32_ptestz256(bits, bits) == 0;
}
#else
inline bool any_lane(const FourWords& lanes) {
    return (lanes[0] | lanes[1] | lanes[2] | lanes[3]) != 0;
}
#endif

}  // namespace inarow
