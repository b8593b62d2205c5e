/// @file
/// Guessing which move has the shortest proof, on a flat board with gravity.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include <inarow/rules/lines.hpp>
#include <inarow/solver/gravity_rules.hpp>
#include <inarow/solver/ordering_weights.hpp>

namespace inarow::solving {

/// The lines on which one player has pieces. Each bit is one of the 64 most central lines.
struct LineCounts {
    Word one = 0;  ///< At least one piece.
    Word two = 0;  ///< At least two.
};

/// A position whose mover cannot win at once, and has a move that does not lose at once.
template <BitSet Bits>
struct GravityNode {
    Bits own;
    Bits occupied;
    Bits moves;  ///< The moves that do not lose at once.
    Bits own_threats;
    Bits their_threats;
    Bits last_move;
    LineCounts own_lines;
    LineCounts their_lines;
    int left;  ///< Empty cells.
};

/// Scores a move by a weighted sum of its features. It changes the speed, never the result.
template <GeometryType Shape>
class MoveOrder {
public:
    using Bits = typename Shape::Bits;
    using Node = GravityNode<Bits>;

    MoveOrder(const Shape& shape, const OrderingWeights& weights)
        : weights_(weights[index(shape.rows() % 2)]) {
        const std::vector<Line> lines = central_lines(shape);
        for (std::size_t number = 0; number < lines.size(); ++number) {
            for_each_bit(cells_of(shape, lines[number]),
                         [&](int square) { through_[index(square)] |= Word{1} << number; });
        }
    }

    /// Counts a new piece.
    void add(LineCounts& lines, int square) const {
        lines.two |= lines.one & through_[index(square)];
        lines.one |= through_[index(square)];
    }

    /// `threats` are the mover's after the move; `dangers` are from GravityRules::follow_up().
    [[gnu::always_inline]] int rank(const GravityRules<Shape>& rules, const Node& node, int beta,
                                    Bits move, Bits threats, Bits dangers) const {
        const std::size_t square = index(lowest_bit(move));
        const Word lines = through_[square];
        const Word lines_above = through_[square + 1] & ~lines;
        const Bits open = rules.playable(node.occupied | move);
        const Bits fresh = threats & ~(node.own_threats | node.their_threats << 1 | open);
        const std::array<int, ordering_features> features{
            count_bits(fresh & rules.upper_rows()),   // new threats that a follower gets
            count_bits(fresh & ~rules.upper_rows()),  // and those on the other rows
            any(threats & open),                      // forces the reply
            any(threats & threats >> 1),              // one threat on top of another
            any(move << 1 & node.own_threats),        // gives up a threat
            std::popcount(lines & ~node.their_lines.one & node.own_lines.one),  // builds on a line
            std::popcount(lines & ~node.own_lines.one & node.their_lines.one),  // blocks one
            std::popcount(lines_above & ~node.their_lines.one &
                          node.own_lines.two),  // lets them block
            any(move & rules.upper_rows()),
            count_bits(dangers),
            move == node.last_move << 1,
            std::popcount(lines & ~node.their_lines.one)};
        // Who has the last move matters, and so does the aim: to hold out, to win, or to win soon.
        const auto& weights = weights_[index(node.left % 2 * 3 + int{beta > 0} + int{beta > 3})];
        int sum = 0;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < ordering_features; ++i) sum += features[i] * weights[i];
        return sum;
    }

private:
    static constexpr std::size_t index(int number) {
        return static_cast<std::size_t>(number);
    }

    // Columns come last: a threat in one is always blocked at once.
    static std::vector<Line> central_lines(const Shape& shape) {
        std::vector<Line> lines = all_lines(shape);
        const auto distance = [&](Line line) {
            const Cell end = shape.step(line.start, line.direction, shape.connect() - 1);
            const int across = line.start.column + end.column - (shape.columns() - 1);
            const int down = line.start.row + end.row - (shape.rows() - 1);
            return std::pair(line.direction == Direction::vertical, across * across + down * down);
        };
        std::stable_sort(lines.begin(), lines.end(),
                         [&](Line a, Line b) { return distance(a) < distance(b); });
        lines.resize(std::min<std::size_t>(lines.size(), word_bits));
        return lines;
    }

    OrderingWeights::value_type weights_;
    std::array<Word, 2 * word_bits> through_{};
};

}  // namespace inarow::solving
