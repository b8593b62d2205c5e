/// @file
/// The commands of `inarow-lab` for instructors.
#pragma once

#include "games/cli/program.hpp"

namespace inarow::lab::commands {

cli::Exit assign(cli::Options& options);
cli::Exit grade(cli::Options& options);
cli::Exit tournament(cli::Options& options);

}  // namespace inarow::lab::commands
