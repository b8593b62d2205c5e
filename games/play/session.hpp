/// @file
/// One game at the keyboard, or through a pipe.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "games/base/files.hpp"
#include "games/engine/player.hpp"
#include "games/ui/style.hpp"

namespace inarow {

/// How a session begins.
struct SessionSetup {
    std::array<std::string, 2> players;  ///< X, then O.
    std::uint64_t seed = 1;
    std::optional<std::string> win_check;  ///< As typed, for the command that resumes the game.
    fs::path file;                         ///< The saved game that this continues, if any.
};

/// Draws the board, takes turns and obeys `undo`, `hint`, `save`, `help` and `quit`.
class Session {
public:
    Session(AnyRecord record, SessionSetup setup);

    /// Plays until the game ends or the person leaves.
    void run();

private:
    enum class Next { ask_again, redraw, leave };

    void play();
    void draw() const;
    void computer_turn(Player& player);
    Next human_turn();
    Next obey(std::string_view line);
    Next undo();
    void hint() const;
    void save(std::string_view name);
    void print_help() const;
    void print_resume() const;
    Player* computer_to_move() const;

    AnyRecord record_;
    SessionSetup setup_;
    std::array<std::unique_ptr<Player>, 2> computers_;  // null for a person
    Style style_{stdout};
    std::optional<std::vector<Move>> saved_moves_;
};

}  // namespace inarow
