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
        if (const auto ours = first_fork(position, moves)) return *ours;
        std::optional<Move> fork;
        for (const Move move : moves) {
            if (!is_safe(game(), position, move)) continue;
            fork = any_fork(game().play(position, move), fork);
            if (!fork) return move;
        }
        return blocker_.choose(position);
    }

private:
    const Game& game() const { return blocker_.priority().game(); }

    std::optional<Move> first_fork(const PositionOf<Game>& position,
                                   const typename Game::Moves& moves) const {
        for (const Move move : moves) {
            if (is_trapped(game(), game().play(position, move))) return move;
        }
        return std::nullopt;
    }

    // Most moves fail to stop the same fork, so the one that was found last is tried first.
    std::optional<Move> any_fork(const PositionOf<Game>& position,
                                 std::optional<Move> likely) const {
        auto moves = game().moves(position);
        if (const auto found = std::find(moves.begin(), moves.end(), likely); found != moves.end())
            std::iter_swap(found, moves.begin());
        return first_fork(position, moves);
    }

    BlockerPlayer<Game> blocker_;
};

}  // namespace inarow
