/// @file
/// `--win-check`: a built-in check or a user's file.
#pragma once

#include <optional>
#include <string>

#include "games/cli/options.hpp"
#include "games/host/user_check.hpp"

namespace inarow::cli {

/// The option, and the game that it referees.
class CheckOption {
public:
    explicit CheckOption(Options& options);

    /// The game under the chosen check. A file is compiled here.
    AnyGame game(const Rules& rules);

    /// Runs a loop of the game that game() returned, beside the user's code if there is any.
    LoopResult run_loop(const AnyGame& game, const AnyPosition& start, const Loop& loop) const;

    /// What was typed, or nothing.
    const std::optional<std::string>& name() const { return name_; }

private:
    std::optional<std::string> name_;
    std::optional<host::CheckFile> file_;
};

/// If a user's check has judged the position differently from the rules, a sentence that says so.
std::optional<std::string> dispute(const AnyRecord& record);

}  // namespace inarow::cli
