/// @file
/// The line-based evaluation (lesson 14).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <inarow/game.hpp>
#include <inarow/rules/lines.hpp>

namespace inarow {

/// Counts each player's pieces on every line. A line that only one player is on is worth four
/// times as much to them with each piece.
template <GameType Game>
class LineTally {
public:
    explicit LineTally(const Game& game) : through_(Game::capacity) {
        for (const Line line : all_lines(game)) {
            const auto number = static_cast<std::uint16_t>(counts_.size());
            for_each_bit(cells_of(game, line),
                         [&](int square) { through_[index(square)].push_back(number); });
            counts_.emplace_back();
        }
        for (int pieces = 1; pieces <= game.connect(); ++pieces) {
            const int missing = game.connect() - pieces;
            worth_[index(pieces)] = missing > 4 ? 1 : 1 << 2 * (4 - missing);
        }
    }

    /// Catches up with a position, at a cost for each cell that differs from the last one.
    void follow(const PositionOf<Game>& position) {
        for (std::size_t side = 0; side < 2; ++side) {
            const auto pieces = position.pieces(side == 0 ? Piece::x : Piece::o);
            for_each_bit(pieces ^ pieces_[side], [&](int square) {
                change(side, square, has_bit(pieces, square) ? 1 : -1);
            });
            pieces_[side] = pieces;
        }
    }

    /// The worth of `piece`'s lines, less that of the opponent's.
    int balance(Piece piece) const { return piece == Piece::x ? balance_ : -balance_; }

    /// What `piece` gains on an empty square: its own lines grow, and the opponent's die.
    int gain(Piece piece, int square) const {
        const std::size_t side = piece == Piece::x ? 0 : 1;
        int gain = 0;
        for (const std::uint16_t line : through_[index(square)]) {
            const std::size_t own = counts_[line][side];
            const std::size_t theirs = counts_[line][1 - side];
            gain +=
                (theirs == 0 ? worth_[own + 1] : 0) + (own == 0 ? worth_[theirs + 1] * 3 / 4 : 0);
        }
        return gain;
    }

private:
    using Counts = std::array<std::uint8_t, 2>;  // X's pieces and O's

    static constexpr std::size_t index(int number) { return static_cast<std::size_t>(number); }

    int value(Counts counts) const {
        return (counts[1] == 0 ? worth_[counts[0]] : 0) - (counts[0] == 0 ? worth_[counts[1]] : 0);
    }

    void change(std::size_t side, int square, int by) {
        for (const std::uint16_t line : through_[index(square)]) {
            balance_ -= value(counts_[line]);
            counts_[line][side] = static_cast<std::uint8_t>(counts_[line][side] + by);
            balance_ += value(counts_[line]);
        }
    }

    std::vector<std::vector<std::uint16_t>> through_;
    std::vector<Counts> counts_;
    std::array<int, max_side + 2> worth_{};
    std::array<typename Game::Bits, 2> pieces_{};
    int balance_ = 0;
};

}  // namespace inarow
