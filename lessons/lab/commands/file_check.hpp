/// @file
/// `inarow-lab check FILE.cpp`.
#pragma once

#include <optional>
#include <string>

#include "games/base/files.hpp"
#include "games/cli/game_options.hpp"
#include "games/cli/program.hpp"

namespace inarow::lab::commands {

/// `--game` and the size flags, and the check of a file that they restrict.
class FileCheckCommand {
public:
    /// Declares the options. `--json` is the caller's, since a lesson's check has it too.
    explicit FileCheckCommand(cli::Options& options);

    /// Whether any of the options was given. They make no sense for a lesson.
    bool given() const { return game_ || rules_.given(); }

    /// Checks the file and prints the report.
    cli::Exit run(const fs::path& file, bool json) const;

private:
    std::optional<std::string> game_;
    cli::RulesOptions rules_;
};

}  // namespace inarow::lab::commands
