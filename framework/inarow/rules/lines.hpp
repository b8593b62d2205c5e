/// @file
/// The lines of the empty board.
#pragma once

#include <vector>

#include <inarow/rules/board.hpp>

namespace inarow {

/// Every line of the empty board. A ring of exactly the connect length is one line.
template <GeometryType Shape>
std::vector<Line> all_lines(const Shape& shape) {
    std::vector<Line> lines;
    for (const Direction direction : line_directions) {
        if (!shape.fits(direction)) continue;
        for_each_bit(shape.all(), [&](int square) {
            const Cell start = shape.cell_of(square);
            if (!shape.contains(shape.step(start, direction, shape.connect() - 1))) return;
            const int ring = shape.ring(direction) == shape.connect() ? shape.connect() : 0;
            for (int count = 1; count < ring; ++count) {
                if (shape.square_of(shape.step(start, direction, count)) < square) return;
            }
            lines.push_back({start, direction});
        });
    }
    return lines;
}

/// The cells of a line.
template <GeometryType Shape>
typename Shape::Bits cells_of(const Shape& shape, Line line) {
    typename Shape::Bits cells{};
    for (int count = 0; count < shape.connect(); ++count) {
        cells |= bit<typename Shape::Bits>(
            shape.square_of(shape.step(line.start, line.direction, count)));
    }
    return cells;
}

}  // namespace inarow
