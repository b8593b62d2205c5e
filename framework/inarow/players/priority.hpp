/// @file
/// The player that knows only which cells are good.
#pragma once

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>
#include <vector>

#include <inarow/game.hpp>
#include <inarow/rules/lines.hpp>

namespace inarow {

/// Takes the playable cell that lies on the most lines of the empty board or, in misère, the
/// fewest. Ties go to the cell nearest the centre, then to the first in reading order.
template <GameType Game>
class PriorityPlayer {
public:
    explicit PriorityPlayer(Game game) : game_(std::move(game)), lines_(Game::capacity) {
        for (const Line line : all_lines(game_)) {
            for_each_bit(cells_of(game_, line),
                         [&](int square) { ++lines_[static_cast<std::size_t>(square)]; });
        }
    }

    const Game& game() const { return game_; }

    /// How many lines of the empty board pass through a square.
    int lines_through(int square) const { return lines_[static_cast<std::size_t>(square)]; }

    /// The legal moves, best first. Pops and a draw claim follow the placements.
    typename Game::Moves ranked(const PositionOf<Game>& position) const {
        auto moves = game_.moves(position);
        std::sort(moves.begin(), moves.end(), [&](Move a, Move b) { return rank(a) < rank(b); });
        return moves;
    }

    Move choose(const PositionOf<Game>& position) const {
        const auto moves = ranked(position);
        const auto keeps_playing = std::ranges::find_if(moves, [&](Move move) {
            return !game_.misere() || game_.play(position, move).winner() == Piece::none;
        });
        return keeps_playing == moves.end() ? moves[0] : *keeps_playing;
    }

private:
    std::tuple<Move::Kind, int, int, int, int> rank(Move move) const {
        const Cell cell = game_.cell_of(move);
        const int down = 2 * cell.row - (game_.rows() - 1);
        const int across = 2 * cell.column - (game_.columns() - 1);
        const int lines = lines_through(move.square);
        return {move.kind, game_.misere() ? lines : -lines, down * down + across * across, cell.row,
                cell.column};
    }

    Game game_;
    std::vector<int> lines_;
};

}  // namespace inarow
