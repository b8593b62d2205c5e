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

/// Whether the only way to win is to place a piece that makes one of the usual lines.
template <GameType Game>
constexpr bool lines_decide(const Game& game) {
    return game.standard() && !game.misere() && !game.pops();
}

/// The cells on which the opponent would win next, where the only defence is to play there first.
template <GameType Game>
typename Game::Bits needed_blocks(const Game& game, const PositionOf<Game>& position) {
    if (!lines_decide(game)) return {};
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
    if (const auto blocks = needed_blocks(game, position); any(blocks)) {
        return !winning_move(game, position) &&
               !is_safe(game, position, Move::place(lowest_bit(blocks)));
    }
    if (lines_decide(game) && !game.has_gravity()) return false;
    return std::ranges::none_of(game.moves(position),
                                [&](Move move) { return is_safe(game, position, move); });
}

/// 1 if the player to move can force a win within `depth` moves, -1 if the other can, else 0.
template <GameType Game>
int forced_result(const Game& game, const PositionOf<Game>& position, int depth, int alpha = -1,
                  int beta = 1) {
    if (wins_in_one(game, position)) return 1;
    if (position.over()) return position.status == Status::draw ? 0 : -1;
    if (depth <= 1) return 0;
    for (const Move move : game.moves(position)) {
        alpha = std::max(alpha,
                         -forced_result(game, game.play(position, move), depth - 1, -beta, -alpha));
        if (alpha >= beta) break;
    }
    return alpha;
}

}  // namespace inarow
