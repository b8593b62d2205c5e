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
        {30, 0, 204, 15, -105, 27, 30, -15, 0, -12, 22, 8},
        {70, 0, 143, 26, -139, 27, 3, -56, 21, -22, 33, 8},
        {66, 0, 100, 120, -97, 28, 12, -83, 45, -6, 36, 8},
        {27, 0, 187, 57, -102, 20, 34, -12, 22, -17, 24, 8},
        {91, 0, 138, 73, -111, 22, 20, -53, 41, -32, 39, 8},
        {60, 0, 120, 113, -151, 22, 13, -51, 70, -14, 27, 8},
    }},
    {{
        {30, 0, 204, 15, -105, 27, 30, -15, 0, -12, 22, 8},
        {70, 0, 143, 26, -139, 27, 3, -56, 21, -22, 33, 8},
        {66, 0, 100, 120, -97, 28, 12, -83, 45, -6, 36, 8},
        {27, 0, 187, 57, -102, 20, 34, -12, 22, -17, 24, 8},
        {91, 0, 138, 73, -111, 22, 20, -53, 41, -32, 39, 8},
        {60, 0, 120, 113, -151, 22, 13, -51, 70, -14, 27, 8},
    }},
}};

}  // namespace inarow::solving
