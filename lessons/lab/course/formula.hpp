/// @file
/// The numbers and pictures of a handout, worked out for a board.
#pragma once

#include <string_view>

#include <inarow/rules/rules.hpp>

#include "games/ui/picture.hpp"

namespace inarow::lab {

/// The value of arithmetic over the board's numbers, such as `height*(width-connect+1)`.
/// Throws an Error for anything else.
int evaluate(std::string_view formula, const Rules& board);

/// The picture that steps such as `moves 4 4 width; mark 0 0 right connect` draw.
/// Throws an Error for a step that is unknown or leaves the board.
Picture picture_from(std::string_view steps, const Rules& board);

}  // namespace inarow::lab
