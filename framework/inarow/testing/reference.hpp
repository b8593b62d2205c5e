/// @file
/// The rules once more, by brute force. It shares no logic with Game, so each checks the other.
#pragma once

#include <vector>

#include <inarow/grid.hpp>
#include <inarow/rules/position.hpp>
#include <inarow/rules/rules.hpp>

namespace inarow {

/// A slow and obvious game on a Grid.
class ReferenceGame {
public:
    /// A move, with a cell where Move has a square.
    struct Action {
        Move::Kind kind = Move::Kind::place;
        Cell cell;
        friend bool operator==(const Action&, const Action&) = default;
    };

    explicit ReferenceGame(const Rules& rules)
        : rules_(rules), grid_(rules.height, rules.width, rules.connect, rules.has_gravity()) {}

    const Grid& grid() const { return grid_; }
    Status status() const { return status_; }

    /// The legal moves, in the order of Game::moves().
    std::vector<Action> actions() const {
        std::vector<Action> actions;
        if (status_ != Status::playing) return actions;
        for (int column = 0; column < rules_.width; ++column) {
            for (int row = rules_.height - 1; row >= 0; --row) {
                if (grid_.playable(row, column))
                    actions.push_back({Move::Kind::place, {row, column}});
            }
        }
        if (rules_.placement != Placement::pop_out) return actions;
        const bool full = actions.empty();
        for (Cell cell{rules_.height - 1, 0}; cell.column < rules_.width; ++cell.column) {
            if (grid_.at(cell.row, cell.column) == turn_)
                actions.push_back({Move::Kind::pop, cell});
        }
        if (full) actions.push_back({Move::Kind::draw, {rules_.height - 1, 0}});
        return actions;
    }

    void play(Action action) {
        const auto [row, column] = action.cell;
        if (action.kind == Move::Kind::place) grid_.set(row, column, turn_);
        if (action.kind == Move::Kind::pop) {
            for (int to = row; to > 0; --to) grid_.set(to, column, grid_.at(to - 1, column));
            grid_.set(0, column, Piece::none);
        }
        const Piece mover = turn_;
        turn_ = opponent(turn_);
        if (has_line(mover)) {
            status_ = won_by(rules_.misere ? turn_ : mover);
        } else if (action.kind == Move::Kind::pop && has_line(turn_)) {
            status_ = won_by(turn_);
        } else if (action.kind == Move::Kind::draw || actions().empty()) {
            status_ = Status::draw;
        }
    }

    /// Whether the run of `piece` through `cell` is long enough, and not too long, to be a line.
    bool on_line(Cell cell, Direction direction, Piece piece) const {
        if (!holds(cell, piece)) return false;
        int run = 1;
        Cell next = neighbour(cell, direction);
        for (; next != cell && holds(next, piece); next = neighbour(next, direction)) ++run;
        if (next != cell) {  // not a full ring, so the run may go on behind
            for (next = neighbour(cell, -direction); holds(next, piece); ++run) {
                next = neighbour(next, -direction);
            }
        }
        return rules_.exact ? run == rules_.connect : run >= rules_.connect;
    }

private:
    bool holds(Cell cell, Piece piece) const {
        return grid_.contains(cell.row, cell.column) && grid_.at(cell.row, cell.column) == piece;
    }

    Cell neighbour(Cell cell, Direction direction) const {
        Cell next{cell.row + direction.rows, cell.column + direction.columns};
        if (rules_.wrap != Wrap::none) next.column = (next.column + rules_.width) % rules_.width;
        if (rules_.wrap == Wrap::both) next.row = (next.row + rules_.height) % rules_.height;
        return next;
    }

    bool has_line(Piece piece) const {
        for (int row = 0; row < rules_.height; ++row) {
            for (int column = 0; column < rules_.width; ++column) {
                for (const Direction direction : line_directions) {
                    if (on_line({row, column}, direction, piece)) return true;
                }
            }
        }
        return false;
    }

    Rules rules_;
    Grid grid_;
    Piece turn_ = Piece::x;
    Status status_ = Status::playing;
};

}  // namespace inarow
