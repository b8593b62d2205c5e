/// @file
/// The commands that take an instructor from a course file to a gradebook.
#pragma once

#include "games/cli/program.hpp"

namespace inarow::lab::commands {

cli::Exit assign(cli::Options& options);
cli::Exit grade(cli::Options& options);

}  // namespace inarow::lab::commands
