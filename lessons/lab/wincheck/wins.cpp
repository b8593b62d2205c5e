#include "lessons/lab/wincheck/wins.hpp"

#include <algorithm>
#include <limits>

namespace inarow::lab {

std::optional<Win> sole_win(const Scene& scene) {
    const std::vector<Run> lines = scene.lines();
    if (lines.size() != 1) return std::nullopt;
    const Cell start = lines[0].start;
    const int last =
        std::max(std::abs(scene.last.row - start.row), scene.last.column - start.column);
    return Win{lines[0], last, scene.piece};
}

WinClass running(Direction direction) {
    return [=](const Win& win) { return win.run.direction == direction; };
}

WinClass any_of(std::vector<WinClass> classes) {
    return [classes = std::move(classes)](const Win& win) {
        return std::ranges::any_of(classes, [&](const WinClass& one) { return one(win); });
    };
}

std::vector<Run> lines_among(const Wins& wins, const WinClass& counts) {
    std::vector<Run> lines;
    for (const Win& win : wins) {
        if (counts(win) && std::ranges::find(lines, win.run) == lines.end())
            lines.push_back(win.run);
    }
    return lines;
}

std::optional<double> share_missed(const Wins& wins, const WinClass& counts) {
    double all = 0;
    double missed = 0;
    for (const Win& win : wins) {
        if (!counts(win)) continue;
        all += 1;
        missed += win.missed ? 1 : 0;
    }
    return all > 0 ? std::optional(missed / all) : std::nullopt;
}

int distance_to(const Edge& edge, const Rules& rules, const Win& win, Hidden hidden) {
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < win.run.length; ++index) {
        if (hidden == (index == win.last ? Hidden::earlier_cell : Hidden::last_cell)) continue;
        const Cell cell = win.run.cell(index);
        const int along = edge.outwards.rows != 0 ? cell.row : cell.column;
        const int size = edge.outwards.rows != 0 ? rules.height : rules.width;
        const bool far_side = edge.outwards.rows + edge.outwards.columns > 0;
        least = std::min(least, far_side ? size - 1 - along : along);
    }
    return least;
}

}  // namespace inarow::lab
