/// @file
/// A game in progress, with its history.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <inarow/game.hpp>

namespace inarow {

/// The moves and positions of one game. It adds what a Position cannot know: undo, and pop-out's
/// draw when a position occurs for the third time.
template <GameType Game>
class Record {
public:
    using Position = PositionOf<Game>;

    explicit Record(Game game) : Record(std::move(game), Position{}) {}
    Record(Game game, const Position& start) : game_(std::move(game)), positions_{start} {}

    const Game& game() const { return game_; }
    const Position& position() const { return positions_.back(); }
    const std::vector<Move>& moves() const { return moves_; }

    /// The start, then the position after each move.
    const std::vector<Position>& positions() const { return positions_; }

    /// Makes a move, which must be legal.
    void play(Move move) {
        Position next = game_.play(position(), move);
        if (game_.pops() && !next.over() && occurrences(next) == 2) next.status = Status::draw;
        positions_.push_back(next);
        moves_.push_back(move);
    }

    /// Takes back the last move, if there is one.
    bool undo() {
        if (moves_.empty()) return false;
        positions_.pop_back();
        moves_.pop_back();
        return true;
    }

private:
    std::ptrdiff_t occurrences(const Position& position) const {
        return std::ranges::count_if(positions_, [&](const Position& earlier) {
            return earlier.to_move() == position.to_move() && earlier.mover == position.mover &&
                   earlier.waiter == position.waiter;
        });
    }

    Game game_;
    std::vector<Position> positions_;
    std::vector<Move> moves_;
};

}  // namespace inarow
