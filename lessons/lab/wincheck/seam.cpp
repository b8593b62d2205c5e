#include "lessons/lab/wincheck/seam.hpp"

namespace inarow::lab {
namespace {

// -1 before the first index, 1 past the last, else 0.
int overflow(int index, int size) {
    if (index < 0) return -1;
    return index >= size ? 1 : 0;
}

}  // namespace

Cell Seam::step(const Grid& grid, Cell from, Direction direction) const {
    const Cell to = moved(from, direction);
    if (kind == Kind::none || grid.contains(to.row, to.column)) return to;
    if (kind == Kind::sides) {
        const int over = overflow(to.column, grid.columns());
        return {to.row + over * shift, to.column - over * grid.columns()};
    }
    if (kind == Kind::ends) {
        const int over = overflow(to.row, grid.rows());
        return {to.row - over * grid.rows(), to.column + over * shift};
    }
    const Cell beside{from.row, from.column + shift * direction.columns};
    for (int count = -max_side; count <= 1; ++count) {
        const Cell cell = moved(beside, direction, count);
        if (grid.contains(cell.row, cell.column)) return cell;
    }
    return to;
}

std::vector<Seam> seams_across(Direction direction) {
    std::vector<Seam> seams;
    for (const int shift : {-1, 0, 1}) {
        if (direction.columns != 0) seams.push_back({Seam::Kind::sides, shift});
        if (direction.rows != 0) seams.push_back({Seam::Kind::ends, shift});
        if (direction.columns != 0 && direction.rows != 0 && shift != 0) {
            seams.push_back({Seam::Kind::diagonals, shift});
        }
    }
    return seams;
}

}  // namespace inarow::lab
