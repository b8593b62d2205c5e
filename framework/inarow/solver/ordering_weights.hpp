/// @file
/// How much each feature of a move counts towards trying it first.
#pragma once

#include <array>
#include <cstddef>

namespace inarow::solving {

inline constexpr std::size_t ordering_features = 12;

/// For even heights and then odd ones, a row for each situation and a column for each feature, as
/// in MoveOrder::rank().
using OrderingWeights = std::array<std::array<std::array<int, ordering_features>, 6>, 2>;

/// What `tune-bench` found, on positions that it generated.
inline constexpr OrderingWeights tuned_weights{{
    {{
        {50, 20, 248, 62, -157, 28, 24, -10, 21, -18, 11, 17},
        {95, -32, 191, 49, -174, 28, 10, -70, 37, -18, 22, 9},
        {145, 6, 173, 120, -120, 25, 11, -74, 37, -6, 21, 7},
        {60, 37, 229, 43, -164, 13, 25, 4, 27, -34, 14, 17},
        {132, 18, 126, 122, -132, 26, 7, -51, 48, -34, 26, 12},
        {53, 54, 129, 122, -197, 23, -5, -22, 56, 0, 20, 12},
    }},
    {{
        {30, 10, 245, 47, -196, 28, 27, -5, -6, -21, 11, 15},
        {100, 10, 170, -12, -162, 44, 10, -68, 14, -13, 19, 7},
        {78, 7, 154, 199, -143, 33, 6, -79, 31, -3, 35, 14},
        {51, 40, 203, 91, -180, 17, 28, -15, 2, -8, 20, 19},
        {72, 22, 189, 114, -245, 37, -2, -49, 42, -37, 14, 1},
        {58, 18, 220, 129, -231, 45, 10, -30, 44, 3, 30, 5},
    }},
}};

}  // namespace inarow::solving
