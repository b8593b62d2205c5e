#include "lessons/lab/wincheck/shrink.hpp"

#include <algorithm>

namespace inarow::lab {
namespace {

// Plays the cells again, letting each piece fall. Nothing if the game is won before the last.
std::optional<Cells> replayed(const Rules& rules, Cells moves) {
    Grid grid = empty_grid(rules);
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        Cell& cell = moves[ply];
        if (grid.has_gravity()) {
            cell.row = 0;
            while (!grid.playable(cell.row, cell.column)) ++cell.row;
        }
        if (ply + 1 < moves.size() && makes_line(grid, cell, mover_after(ply))) return std::nullopt;
        grid.set(cell.row, cell.column, mover_after(ply));
    }
    return moves;
}

// Drops a move of the first player's and, unless `second` is past the end, one of the second's.
// Each side keeps its other moves, and the same side moves last, though it may change colour.
Cells without(Cells moves, std::size_t first, std::size_t second) {
    const std::size_t size = moves.size();
    const bool both = second < size;
    const auto close_up = [&](std::size_t ply) {
        for (; ply >= 2; ply -= 2) moves[ply] = moves[ply - 2];
    };
    close_up(first);
    if (both) close_up(second);
    moves.erase(moves.begin(), moves.begin() + (both ? 2 : 1));
    return moves;
}

}  // namespace

Cells shrink(const Rules& rules, Cells moves, const std::function<bool(const Scene&)>& still_shows,
             int questions) {
    const auto accept = [&](Cells shorter) {
        auto legal = replayed(rules, std::move(shorter));
        if (!legal) return false;
        --questions;
        if (!still_shows(Scene(rules, *legal))) return false;
        moves = std::move(*legal);
        return true;
    };
    const auto shorten = [&] {
        const std::size_t size = moves.size();
        for (auto end = moves.begin() + 1; end != moves.end() && questions > 0; ++end) {
            if (accept({moves.begin(), end})) return true;
        }
        for (std::size_t first = 0; first + 1 < size; first += 2) {
            for (std::size_t second = 1; second <= size + 1 && questions > 0; second += 2) {
                if (second + 1 != size && accept(without(moves, first, second))) return true;
            }
        }
        return false;
    };
    while (shorten()) {
    }
    return moves;
}

}  // namespace inarow::lab
