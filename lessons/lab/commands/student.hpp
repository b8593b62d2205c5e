/// @file
/// The commands of `inarow-lab` for students and for the authors of lessons.
#pragma once

#include "games/cli/program.hpp"

namespace inarow::lab::commands {

cli::Exit init(cli::Options& options);
cli::Exit watch(cli::Options& options);
cli::Exit check(cli::Options& options);
cli::Exit list(cli::Options& options);
cli::Exit hint(cli::Options& options);
cli::Exit solution(cli::Options& options);
cli::Exit reset(cli::Options& options);
cli::Exit show(cli::Options& options);
cli::Exit run(cli::Options& options);
cli::Exit play(cli::Options& options);
cli::Exit verify(cli::Options& options);

}  // namespace inarow::lab::commands
