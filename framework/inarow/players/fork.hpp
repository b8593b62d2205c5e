/// @file
/// The player that knows about double threats (lesson 12).
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include <inarow/players/blocker.hpp>

namespace inarow {

/// BlockerPlayer, but it also makes double threats and prevents the opponent's.
///
/// A double threat here is any move that leaves the opponent no safe reply. That covers two open
/// cells, two threats stacked in one column and, in misère, running the opponent out of room.
template <GameType Game>
class ForkPlayer {
public:
    explicit ForkPlayer(Game game) : blocker_(std::move(game)) {}

    Move choose(const PositionOf<Game>& position) const {
        if (const auto win = winning_move(game(), position)) return *win;
        const auto moves = blocker_.priority().ranked(position);
        for (const Move move : moves) {
            if (is_trapped(game(), game().play(position, move))) return move;
        }
        for (const Move move : moves) {
            if (is_safe(game(), position, move) && !can_fork(game().play(position, move))) {
                return move;
            }
        }
        return blocker_.choose(position);
    }

private:
    const Game& game() const { return blocker_.priority().game(); }

    bool can_fork(const PositionOf<Game>& position) const {
        return std::ranges::any_of(game().moves(position), [&](Move move) {
            return is_trapped(game(), game().play(position, move));
        });
    }

    BlockerPlayer<Game> blocker_;
};

}  // namespace inarow
