/// @file
/// The framework's rules, in the plain values that a lesson's checks use.
#pragma once

#include <string_view>
#include <vector>

#include <inarow/support/random.hpp>
#include <inarow_lesson/checks.hpp>

#include "games/engine/any.hpp"

namespace inarow::lab {

/// Plays legal games. It keeps the latest one, since checks mostly go on from there.
class Referee {
public:
    lesson::Position position(const Rules& rules, std::string_view moves);
    lesson::Position play(const lesson::Position& from, Cell cell);
    std::vector<lesson::Position> random_game(const Rules& rules, Random& random);
    bool has_line(const Grid& grid, Piece piece);
    Cell move_of(std::string_view player, const lesson::Position& position, std::uint64_t seed);

private:
    void go_to(const Rules& rules, std::string_view moves);
    lesson::Position current();

    AnyRecord record_{AnyGame(Rules{})};
    std::string moves_;
    AnyGame shape_{Rules{}};  // for has_line(), whose grids need not be the game's
};

}  // namespace inarow::lab
