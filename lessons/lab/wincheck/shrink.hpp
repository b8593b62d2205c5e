/// @file
/// Cutting a game down to the moves that matter.
#pragma once

#include <functional>

#include "lessons/lab/wincheck/scene.hpp"

namespace inarow::lab {

/// A legal game, no longer than `moves`, whose end `still_shows` the fault. It drops moves for as
/// long as it can, but asks about at most `questions` games.
Cells shrink(const Rules& rules, Cells moves, const std::function<bool(const Scene&)>& still_shows,
             int questions);

}  // namespace inarow::lab
