/// @file
/// Drawing a board, for a terminal or a page.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <inarow/grid.hpp>

#include "games/engine/any.hpp"
#include "games/ui/style.hpp"

namespace inarow {

/// A board, and what to point out on it.
struct Picture {
    Grid grid;
    std::optional<Cell> last;  ///< Drawn as `(X)`.
    std::vector<Cell> marked;  ///< Drawn as `[X]`: usually a line.
    Wrap wrap = Wrap::none;    ///< Edges that join are dashed.
};

/// A game's current position, with its last move and any winning line.
Picture picture_of(const AnyRecord& record);

/// Wider cells, and text to put in some of them.
struct Notes {
    int pitch = 3;                                    ///< The width of a cell: 3, 5 or 7.
    std::vector<std::pair<Cell, std::string>> cells;  ///< Each is `pitch` wide, and may be painted.
};

/// The board in a frame, with the labels that moves are typed by. It ends in a newline.
std::string draw_text(const Picture& picture, const Style& style = {}, const Notes& notes = {});

/// Each row as `X`, `O` and `.`, top row first.
std::vector<std::string> rows_of(const Grid& grid);

/// The board as one self-contained `<svg>` element.
std::string draw_svg(const Picture& picture);

/// One sentence on how a game stands, such as "X wins." or "O to move."
std::string describe_status(const AnyRecord& record, const Style& style = {});

}  // namespace inarow
