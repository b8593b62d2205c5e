/// @file
/// The player that looks one move ahead (lesson 11).
#pragma once

#include <optional>
#include <utility>

#include <inarow/players/priority.hpp>
#include <inarow/players/tactics.hpp>

namespace inarow {

/// Wins if it can, else blocks a direct win, else follows priority without handing over a win.
template <GameType Game>
class BlockerPlayer {
public:
    explicit BlockerPlayer(Game game) : priority_(std::move(game)) {}

    const PriorityPlayer<Game>& priority() const { return priority_; }

    Move choose(const PositionOf<Game>& position) const {
        const Game& game = priority_.game();
        if (const auto win = winning_move(game, position)) return *win;

        const auto moves = priority_.ranked(position);
        const auto block = find_block(position, moves);
        if (block && is_safe(game, position, *block)) return *block;
        for (const Move move : moves) {
            if (is_safe(game, position, move)) return move;
        }

        // All is lost against good play, so make the opponent find the win.
        if (block) return *block;
        for (const Move move : moves) {
            if (!game.play(position, move).over()) return move;
        }
        return moves[0];
    }

private:
    // Tries each of our placements as if it were the opponent's.
    std::optional<Move> find_block(const PositionOf<Game>& position,
                                   const typename Game::Moves& moves) const {
        const auto theirs = position.passed();
        for (const Move move : moves) {
            if (move.kind == Move::Kind::place &&
                priority_.game().play(theirs, move).winner() == theirs.to_move()) {
                return move;
            }
        }
        return std::nullopt;
    }

    PriorityPlayer<Game> priority_;
};

}  // namespace inarow
