/// @file
/// A user's `choose_move` file, as a player.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "games/engine/player.hpp"
#include "games/host/guest.hpp"

namespace inarow::host {

/// Throws an Error unless a Grid tells a player all of these rules, and a Cell can name any move.
void validate_for_choose_move(const Rules& rules);

/// How a `choose_move` file is compiled.
Build player_build(Confinement confinement);

/// A turn on which a user's code gave no legal move. what() says why, and quotes none of the code.
class Forfeit : public Error {
public:
    Forfeit(const std::string& reason, int line) : Error(reason), line_(line) {}

    int line() const { return line_; }  ///< The line of the file that failed, or 0.

private:
    int line_;
};

/// Asks a compiled `choose_move` for its moves. Use one from the thread that made it.
class UserPlayer final : public Player {
public:
    /// `move_time` is processor time. The rules must pass validate_for_choose_move().
    UserPlayer(Binary library, const Rules& rules, std::chrono::milliseconds move_time);

    /// Sets what `rand()` gives from the next move on.
    void seed(std::uint64_t seed);

    /// Throws a Forfeit, or a CompileError if the library cannot be loaded.
    Choice choose(const AnyPosition& position) override;

    /// Frees all that the user's code holds, so that the next game finds its globals fresh.
    void end_game() { guest_.restart(); }

private:
    AnyGame game_;
    std::chrono::milliseconds move_time_;
    Guest guest_;
    long long unused_seed_ = 0;
};

}  // namespace inarow::host
