/// @file
/// The player that knows only which cells are good.
#pragma once

#include <algorithm>
#include <cstddef>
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
    explicit PriorityPlayer(Game game)
        : game_(std::move(game)), lines_(Game::capacity), ranks_(Game::capacity) {
        for (const Line line : all_lines(game_)) {
            for (int count = 0; count < game_.connect(); ++count)
                ++lines_[index(game_.square_of(game_.step(line.start, line.direction, count)))];
        }
        for_each_bit(game_.all(), [&](int square) { ranks_[index(square)] = rank_of(square); });
    }

    const Game& game() const { return game_; }

    /// How many lines of the empty board pass through a square.
    int lines_through(int square) const { return lines_[index(square)]; }

    /// The legal moves, best first. Pops and a draw claim follow the placements.
    typename Game::Moves ranked(const PositionOf<Game>& position) const {
        auto moves = game_.moves(position);
        std::sort(moves.begin(), moves.end(), [&](Move a, Move b) {
            return std::pair(a.kind, ranks_[a.square]) < std::pair(b.kind, ranks_[b.square]);
        });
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
    static constexpr std::size_t index(int square) { return static_cast<std::size_t>(square); }

    // The lines, the distance from the centre and the reading order, as the digits of one number.
    int rank_of(int square) const {
        constexpr int base = 2 * max_side * max_side;
        const Cell cell = game_.cell_of(square);
        const int down = 2 * cell.row - (game_.rows() - 1);
        const int across = 2 * cell.column - (game_.columns() - 1);
        const int lines = game_.misere() ? lines_through(square) : -lines_through(square);
        return (lines * base + down * down + across * across) * base + cell.row * max_side +
               cell.column;
    }

    Game game_;
    std::vector<int> lines_;
    std::vector<int> ranks_;  // by square; lower is better
};

}  // namespace inarow
