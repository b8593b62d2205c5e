#include "lessons/lab/wincheck/composer.hpp"

#include <algorithm>

namespace inarow::lab {

Composer::Composer(const Rules& rules, Random& random)
    : random_(random), grid_(empty_grid(rules)), allowed_(static_cast<std::size_t>(rules.cells())) {
    for (const Cell cell : cells_of(grid_)) {
        if (grid_.playable(cell.row, cell.column)) first_open_.push_back(cell);
    }
}

Contents& Composer::allowed(Cell cell) {
    const int index = cell.row * grid_.columns() + cell.column;
    return allowed_[static_cast<std::size_t>(index)];
}

void Composer::clear() {
    for (const Cell cell : moves_) grid_.set(cell.row, cell.column, Piece::none);
    moves_.clear();
    open_ = first_open_;
}

void Composer::play(std::size_t open_index) {
    Cell& cell = open_[open_index];
    grid_.set(cell.row, cell.column, mover_after(moves_.size()));
    moves_.push_back(cell);
    if (grid_.has_gravity() && cell.row > 0) {
        --cell.row;
    } else {
        cell = open_.back();
        open_.pop_back();
    }
}

// Makes a move that the pattern allows and that wins nothing, on a needed cell or on a spare one.
bool Composer::play_quietly(Contents mover, bool needed) {
    if (open_.empty()) return false;
    const Contents wanted = needed ? mover : mover | no_piece;
    auto index = static_cast<std::size_t>(random_.below(static_cast<int>(open_.size())));
    for (std::size_t tried = 0; tried < open_.size(); ++tried, ++index) {
        if (index == open_.size()) index = 0;
        if ((allowed(open_[index]) & (mover | no_piece)) == wanted &&
            !makes_line(grid_, open_[index], mover_after(moves_.size()))) {
            play(index);
            return true;
        }
    }
    return false;
}

// Returns false if gravity rules the pattern out.
bool Composer::prepare(const Pattern& pattern) {
    std::ranges::fill(allowed_, own_piece | other_piece | no_piece);
    for (const auto& [cell, contents] : pattern.cells) {
        if (grid_.contains(cell.row, cell.column)) allowed(cell) &= contents;
    }
    allowed(pattern.last) = no_piece;
    needed_ = 0;
    for (int column = 0; column < grid_.columns(); ++column) {
        bool supports = false;
        for (Cell cell{0, column}; cell.row < grid_.rows(); ++cell.row) {
            if (supports) allowed(cell) &= ~no_piece;
            if (allowed(cell) == 0) return false;
            const bool filled = (allowed(cell) & no_piece) == 0;
            needed_ += filled ? 1 : 0;
            supports = grid_.has_gravity() && (filled || cell == pattern.last);
        }
    }
    return true;
}

bool Composer::attempt(const Pattern& pattern) {
    clear();
    std::size_t shortest = 0;  // the length at which the last needed cell was filled
    int missing = needed_;
    const auto our_turn = [&] { return mover_after(moves_.size()) == pattern.piece; };
    while (missing > 0 || pattern.crowded || !our_turn()) {
        const Contents mover = our_turn() ? own_piece : other_piece;
        if (missing > 0 && play_quietly(mover, true)) {
            --missing;
            shortest = moves_.size();
        } else if (!play_quietly(mover, false)) {
            break;
        }
    }
    if (missing > 0 || (!our_turn() && moves_.size() == shortest)) return false;
    if (!our_turn()) {
        grid_.set(moves_.back().row, moves_.back().column, Piece::none);
        moves_.pop_back();
    }
    const auto lines = std::ranges::count_if(line_directions, [&](Direction direction) {
        return run_through(grid_, pattern.last, direction, pattern.piece).length >= grid_.connect();
    });
    moves_.push_back(pattern.last);
    return lines == pattern.lines;
}

std::optional<Cells> Composer::compose(const Pattern& pattern, int attempts) {
    if (!prepare(pattern)) return std::nullopt;
    for (; attempts > 0; --attempts) {
        if (attempt(pattern)) return moves_;
    }
    return std::nullopt;
}

Cells Composer::random_game(bool reluctant) {
    clear();
    std::ranges::fill(allowed_, own_piece | no_piece);
    for (bool won = false; !won && !open_.empty();) {
        if (reluctant && play_quietly(own_piece, false)) continue;
        const auto index = static_cast<std::size_t>(random_.below(static_cast<int>(open_.size())));
        won = makes_line(grid_, open_[index], mover_after(moves_.size()));
        play(index);
    }
    return moves_;
}

}  // namespace inarow::lab
