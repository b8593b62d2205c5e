/// @file
/// A program made of commands: its help, its errors and its exit status.
#pragma once

#include <span>
#include <string_view>

#include "games/cli/options.hpp"

namespace inarow::cli {

/// How a program ends.
enum class Exit { success = 0, failed_check = 1, bad_input = 2 };

/// One command. `run` declares its options, parses them and does the work.
struct Command {
    std::string_view name;
    std::string_view summary;
    Exit (*run)(Options&);
};

/// What `--help` says about a whole program.
struct Program {
    std::string_view name;
    std::string_view summary;
    std::string_view first_step;  ///< The command line for a newcomer.
    std::span<const Command> commands;
};

/// Runs the command that the arguments name, reports any error, and returns the exit status.
int run_program(const Program& program, int argc, const char* const* argv);

/// The same for a program that is one command.
int run_command(std::string_view program, const Command& command, int argc,
                const char* const* argv);

}  // namespace inarow::cli
