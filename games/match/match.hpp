/// @file
/// The vocabulary of a match: its terms, who is in it, and what came of each game.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <inarow/rules/rules.hpp>

#include "games/host/compiler.hpp"

namespace inarow::match {

inline constexpr std::size_t max_entries = 500;
inline constexpr std::size_t max_games = 250'000;

/// All that decides the results, apart from the players.
struct Terms {
    Rules rules;
    std::size_t games_per_pair = 2;
    std::uint64_t seed = 1;
    std::optional<int> opening_moves;          ///< Unset: as few as give every game its own start.
    std::chrono::milliseconds move_time{500};  ///< For files. Built-in players have settings.
};

/// A player that is ready to play.
struct Entry {
    std::string name;                     ///< No other entry has it.
    std::string built_in;                 ///< What make_player() takes, unless it is a file.
    std::optional<host::Binary> library;  ///< A compiled `choose_move`.
    std::string fingerprint;              ///< Changes with its code or settings.
};

/// Someone who takes no part, and why.
struct Absentee {
    std::string name;
    std::string reason;
};

/// Everyone who asked to play.
struct Field {
    std::vector<Entry> entries;
    std::vector<Absentee> absentees;
};

/// A finished game.
struct Played {
    std::size_t x = 0;  ///< Indexes into Field::entries.
    std::size_t o = 0;
    Piece winner = Piece::none;
    std::string moves;        ///< As `--moves` takes them, the opening included.
    std::size_t opening = 0;  ///< How many of the moves neither player chose.
    std::vector<Cell> line;   ///< The line that ended it, if one did.
    std::string forfeit;      ///< Why the loser gave no legal move, if that ended it.

    /// The entry that won or lost. The game must not be a draw.
    std::size_t winning_entry() const { return winner == Piece::x ? x : o; }
    std::size_t losing_entry() const { return winner == Piece::x ? o : x; }
};

}  // namespace inarow::match
