/// @file
/// Choosing fast instructions at run time, in a program built for any processor.
#pragma once

#include <concepts>
#include <type_traits>

namespace inarow {

/// A level of instructions; each includes those before it.
enum class Isa { baseline, avx2, avx512 };

/// Tells code, at compile time, which instructions it is being compiled for.
template <Isa Level>
using IsaTag = std::integral_constant<Isa, Level>;

/// The tag for code that must run anywhere.
using Baseline = IsaTag<Isa::baseline>;

#if defined(__x86_64__)
/// The attribute that lets a function use Isa::avx2.
#define INAROW_TARGET_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
/// The attribute that lets a function use Isa::avx512.
#define INAROW_TARGET_AVX512 \
    gnu::target("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512vpopcntdq")

/// The highest level that this processor runs.
inline Isa best_isa() {
    static const Isa best = [] {
        __builtin_cpu_init();
        if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) {
            return Isa::baseline;
        }
        const bool wide =
            __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
            __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vpopcntdq");
        return wide ? Isa::avx512 : Isa::avx2;
    }();
    return best;
}

namespace detail {
// `flatten` pulls everything that `work` calls into this function, and so into its target.
template <std::invocable<IsaTag<Isa::avx2>> Work>
[[INAROW_TARGET_AVX2, gnu::flatten]] auto run_with_avx2(Work& work) {
    return work(IsaTag<Isa::avx2>{});
}
}  // namespace detail
#else
inline Isa best_isa() {
    return Isa::baseline;
}
#endif

/// Calls `work(tag)` with the tag for `isa`, or for `Highest` if that is lower. It only chooses:
/// `work` must pass the tag to a function that has the matching target attribute.
template <Isa Highest, std::invocable<Baseline> Work>
void with_isa([[maybe_unused]] Isa isa, Work work) {
#if defined(__x86_64__)
    if constexpr (Highest >= Isa::avx512) {
        if (isa >= Isa::avx512) return work(IsaTag<Isa::avx512>{});
    }
    if constexpr (Highest >= Isa::avx2) {
        if (isa >= Isa::avx2) return work(IsaTag<Isa::avx2>{});
    }
#endif
    work(Baseline{});
}

/// Calls `work(tag)`, compiled for AVX2 and BMI2 if this processor has them.
template <std::invocable<Baseline> Work>
auto with_fast_instructions(Work work) {
#if defined(__x86_64__)
    if (best_isa() >= Isa::avx2) return detail::run_with_avx2(work);
#endif
    return work(Baseline{});
}

}  // namespace inarow
