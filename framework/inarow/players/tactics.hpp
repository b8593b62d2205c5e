/// @file
/// The short questions that every player asks.
#pragma once

#include <algorithm>
#include <optional>

#include <inarow/game.hpp>

namespace inarow {

/// A move that wins on the spot, if there is one.
template <GameType Game>
std::optional<Move> winning_move(const Game& game, const PositionOf<Game>& position) {
    if (position.over() || game.misere()) return std::nullopt;
    const auto cells = game.line_cells(position);
    if (any(cells)) return Move::place(lowest_bit(cells));
    std::optional<Move> pop;
    if (game.pops()) {
        for_each_bit(position.mover & game.bottom(), [&](int square) {
            const Move move = Move::pop(square);
            if (game.play(position, move).winner() == position.to_move()) pop = move;
        });
    }
    return pop;
}

/// The cells on which the opponent would win next, where the only defence is to play there first.
template <GameType Game>
typename Game::Bits needed_blocks(const Game& game, const PositionOf<Game>& position) {
    if (!game.standard() || game.misere() || game.pops()) return {};
    return game.line_cells(position.passed());
}

/// Whether the player to move has won already, or wins with their next move.
template <GameType Game>
bool wins_in_one(const Game& game, const PositionOf<Game>& position) {
    return position.winner() == position.to_move() || winning_move(game, position).has_value();
}

/// Whether a move neither loses on the spot nor lets the opponent win with their reply.
template <GameType Game>
bool is_safe(const Game& game, const PositionOf<Game>& position, Move move) {
    return !wins_in_one(game, game.play(position, move));
}

/// Whether the player to move has lost, or cannot win at once and has no safe move.
template <GameType Game>
bool is_trapped(const Game& game, const PositionOf<Game>& position) {
    if (position.over()) return position.winner() == opponent(position.to_move());
    return std::ranges::none_of(game.moves(position),
                                [&](Move move) { return is_safe(game, position, move); });
}

}  // namespace inarow
