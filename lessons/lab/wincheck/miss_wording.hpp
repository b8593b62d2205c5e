/// @file
/// Saying which lines were missed, and how many were found.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lessons/lab/wincheck/wins.hpp"

namespace inarow::lab {

/// The lines near one edge that were all missed.
struct Margin {
    Edge edge{};
    std::vector<WinClass> classes;
    int depth = 0;
    std::ptrdiff_t misses = 0;
};

/// Advice on the steps for the directions in which no line was found.
std::string steps_hint(const std::vector<WinClass>& classes);

std::string edge_message(const Wins& wins, const Margin& margin);

/// For some particular `lines`, which make up the class `among`.
std::string line_message(const Wins& wins, const std::vector<Run>& lines, const WinClass& among);

}  // namespace inarow::lab
