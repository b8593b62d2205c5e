/// @file
/// The ways in which faulty code carries a line over an edge.
#pragma once

#include <vector>

#include "lessons/lab/wincheck/scene.hpp"

namespace inarow::lab {

/// Where a walk comes back onto the board after it has left.
struct Seam {
    enum class Kind {
        none,
        sides,      ///< On the other side: cells stored row by row, or a column taken modulo.
        ends,       ///< At the top or bottom: a bitboard with no spare row.
        diagonals,  ///< At the start of the next diagonal: a counter that is not reset.
    };

    Kind kind = Kind::none;
    int shift = 0;  ///< How many rows, columns or diagonals further on it comes back.

    /// The cell after `from`. It is off the board if the seam does not bring the walk back.
    Cell step(const Grid& grid, Cell from, Direction direction) const;
};

/// The seams that a line in this direction can cross.
std::vector<Seam> seams_across(Direction direction);

}  // namespace inarow::lab
