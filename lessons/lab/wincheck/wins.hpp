/// @file
/// Boards with one line, and the classes that missed lines are sorted into.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "lessons/lab/wincheck/trials.hpp"

namespace inarow::lab {

/// The only line on a board.
struct Win {
    Run run;
    int last = 0;  ///< Which of the run's cells was played last.
    Piece piece = Piece::none;
    const Trial* trial = nullptr;
    bool missed = false;
};

using Wins = std::vector<Win>;
using WinClass = std::function<bool(const Win&)>;

/// The line that the last move made, unless it made none or several.
std::optional<Win> sole_win(const Scene& scene);

WinClass running(Direction direction);
WinClass any_of(std::vector<WinClass> classes);

/// The different lines among the wins that count.
std::vector<Run> lines_among(const Wins& wins, const WinClass& counts);

/// The share of them that were missed, if any count.
std::optional<double> share_missed(const Wins& wins, const WinClass& counts);

/// One side of the board, as in "the last column".
struct Edge {
    Direction outwards;
    const char* name;
    const char* unit;
};

inline constexpr std::array<Edge, 4> board_edges{{{{0, 1}, "last", "column"},
                                                  {{0, -1}, "first", "column"},
                                                  {{1, 0}, "bottom", "row"},
                                                  {{-1, 0}, "top", "row"}}};

/// Which of a line's cells a wrong bound hides. An outward count never tests the last one's bounds.
enum class Hidden { any_cell, earlier_cell, last_cell };

/// How near the hidden cells come to an edge.
int distance_to(const Edge& edge, const Rules& rules, const Win& win, Hidden hidden);

}  // namespace inarow::lab
