/// @file
/// The types in which the programs hold a game between calls into the fast instantiations.
#pragma once

#include <inarow/game.hpp>
#include <inarow/record.hpp>

namespace inarow {

using AnyPosition = PositionOf<AnyGame>;
using AnyRecord = Record<AnyGame>;

}  // namespace inarow
