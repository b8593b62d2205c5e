#include "lessons/lab/wincheck/scene.hpp"

namespace inarow::lab {
namespace {

int pieces_beyond(const Grid& grid, Cell cell, Direction direction, Piece piece) {
    int count = 0;
    for (cell = moved(cell, direction);
         grid.contains(cell.row, cell.column) && grid.at(cell.row, cell.column) == piece;
         cell = moved(cell, direction)) {
        ++count;
    }
    return count;
}

}  // namespace

Cells Run::cells() const {
    Cells all;
    for (int index = 0; index < length; ++index) all.push_back(cell(index));
    return all;
}

Grid empty_grid(const Rules& rules) {
    return {rules.height, rules.width, rules.connect, rules.has_gravity()};
}

Cells cells_of(const Grid& grid) {
    Cells cells;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) cells.push_back({row, column});
    }
    return cells;
}

std::vector<Run> runs_of_length(const Grid& grid, int length) {
    std::vector<Run> runs;
    for (const Direction direction : line_directions) {
        for (const Cell start : cells_of(grid)) {
            const Cell end = moved(start, direction, length - 1);
            if (grid.contains(end.row, end.column)) runs.push_back({start, direction, length});
        }
    }
    return runs;
}

Run run_through(const Grid& grid, Cell cell, Direction direction, Piece piece) {
    const int behind = pieces_beyond(grid, cell, -direction, piece);
    return {moved(cell, direction, -behind), direction,
            behind + 1 + pieces_beyond(grid, cell, direction, piece)};
}

bool makes_line(const Grid& grid, Cell cell, Piece piece) {
    for (const Direction direction : line_directions) {
        if (run_through(grid, cell, direction, piece).length >= grid.connect()) return true;
    }
    return false;
}

Scene::Scene(const Rules& rules, std::span<const Cell> moves)
    : grid(empty_grid(rules)), piece(mover_after(moves.size() - 1)), last(moves.back()) {
    for (std::size_t ply = 0; const Cell cell : moves) {
        grid.set(cell.row, cell.column, mover_after(ply++));
    }
}

std::vector<Run> Scene::lines() const {
    std::vector<Run> runs;
    for (const Direction direction : line_directions) {
        const Run run = run_through(grid, last, direction, piece);
        if (run.length >= grid.connect()) runs.push_back(run);
    }
    return runs;
}

std::string lines_name(Direction direction) {
    if (direction == Direction::horizontal) return "horizontal lines";
    if (direction == Direction::vertical) return "vertical lines";
    return direction == Direction::ascending ? "rising diagonals" : "falling diagonals";
}

}  // namespace inarow::lab
