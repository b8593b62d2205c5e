/// @file
/// `inarow-lab tournament`.
#pragma once

#include "games/cli/program.hpp"

namespace inarow::lab {

/// A match among the players that a class handed in.
cli::Exit tournament_command(cli::Options& options);

}  // namespace inarow::lab
