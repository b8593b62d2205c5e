/// @file
/// The commands of `inarow`, one to a file.
#pragma once

#include "games/cli/program.hpp"

namespace inarow::commands {

cli::Exit list(cli::Options& options);
cli::Exit play(cli::Options& options);
cli::Exit show(cli::Options& options);
cli::Exit move(cli::Options& options);
cli::Exit count(cli::Options& options);
cli::Exit solve(cli::Options& options);
cli::Exit book(cli::Options& options);
cli::Exit match(cli::Options& options);
cli::Exit bench(cli::Options& options);

}  // namespace inarow::commands
