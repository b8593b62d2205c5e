/// @file
/// A user's win-check file, as the referee of a game.
#pragma once

#include <memory>

#include "games/host/guest.hpp"

namespace inarow::host {

/// Whether a name given for a win check or a player is a source file.
bool names_source_file(std::string_view name);

/// A compiled `has_won`. A call that fails throws an Error that explains it.
class CheckFile {
public:
    /// Compiles the file, unless it is unchanged. Throws an Error for rules that it cannot serve.
    CheckFile(const fs::path& file, const Rules& rules);

    /// A check that asks the child about one board at a time. It keeps the child alive.
    AnyCheck referee() const;

    /// Runs a whole loop in the child, at native speed.
    LoopResult run_loop(const AnyPosition& start, const Loop& loop) const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace inarow::host
