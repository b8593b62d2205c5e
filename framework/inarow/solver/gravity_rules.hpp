/// @file
/// Threats and parity on a flat board with gravity, for one position or a vector of them.
#pragma once

#include <array>
#include <cstddef>

#include <inarow/rules/geometry.hpp>
#include <inarow/support/lanes.hpp>
#include <inarow/win/bitboard.hpp>

namespace inarow::solving {

/// Bit tricks for boards of up to 128 bits. Each takes `Lanes`: one set of cells or several.
template <GeometryType Shape>
class GravityRules {
public:
    using Bits = typename Shape::Bits;

    explicit GravityRules(const Shape& shape) : shape_(shape) {
        for (int row = shape.rows() - 1; row >= 0; row -= 2) upper_rows_ |= shape.bottom() << row;
    }

    const Shape& shape() const { return shape_; }

    /// The top row, and every second row below it: the even rows of Connect Four.
    Bits upper_rows() const { return upper_rows_; }

    /// The lowest empty cell of each column.
    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE Lanes playable(const Lanes& occupied) const {
        return (occupied + shape_.bottom()) & shape_.all();
    }

    /// In each column, the cells below the lowest of `cells`: all of them if it has none.
    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE Lanes below(const Lanes& cells) const {
        const Lanes stops = cells | spare_row();
        return (stops - shape_.bottom()) & ~stops;
    }

    /// The cells, empty or not, that would complete a line of `pieces`.
    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE Lanes threats(const Lanes& pieces) const {
        Lanes cells{};
        if (shape_.fits(Direction::vertical))
            cells = runs(pieces, 1, shape_.connect() - 1) << (shape_.connect() - 1);
        if (shape_.fits(Direction::horizontal)) cells |= gaps(pieces, shape_.stride());
        if (shape_.fits(Direction::ascending)) {
            cells |= gaps(pieces, shape_.stride() - 1) | gaps(pieces, shape_.stride() + 1);
        }
        return cells & shape_.all();
    }

    /// The moves that do not lose at once to an opponent who has these threats.
    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE Lanes safe_moves(const Lanes& occupied, const Lanes& enemy_threats) const {
        const Lanes open = playable(occupied);
        const Lanes blocks = open & enemy_threats;
        const Lanes one_block = blocks & if_zero(blocks & (blocks - 1U));
        return (one_block | (open & if_zero(blocks))) & ~(enemy_threats >> 1);
    }

    /// What the player who has just moved is sure of, by answering every move in its own column.
    template <LanesOf<Bits> Lanes>
    struct FollowUp {
        Lanes
            dangers;  ///< A cell of each line that the opponent could still make. None is a proof.
        Lanes sure;   ///< The empty cells that the follower gets.
    };

    /// The follower pairs each column's empty cells from the top, and takes the upper one of any
    /// pair that the leader begins (Allis's claimeven). The cells left over are playable now, and
    /// answer each other (baseinverse). Nothing above a threat that the follower is sure of is ever
    /// played.
    ///
    /// With an odd number of empty cells one would go unanswered. The follower then needs a threat
    /// on the other rows: its column is paired the other way, and never fills.
    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE FollowUp<Lanes> follow_up(const Lanes& follower, const Lanes& occupied,
                                              const Lanes& follower_threats, bool odd) const {
        const Lanes later = shape_.all() & ~(occupied | playable(occupied));
        Lanes sure = later & upper_rows_;
        Lanes applies = ~Lanes{};
        if (odd) {
            const Lanes candidates = follower_threats & later & ~upper_rows_;
            const Lanes threat = candidates & (0U - candidates);
            const Lanes top = ((threat | spare_row()) - shape_.bottom()) & spare_row();
            applies = ~if_zero(threat);
            sure = (sure ^ (later & (top - (top >> shape_.rows())))) & applies;
        }
        const Lanes leader = below(sure & follower_threats) & ~(follower | sure);
        Lanes dangers{};
        // A column alone is no danger: with no other line to fear, a block is always free.
        if (shape_.fits(Direction::vertical)) dangers = lines(leader, 1) & applies;
        if (shape_.fits(Direction::ascending)) {
            dangers |= lines(leader, shape_.stride() - 1) | lines(leader, shape_.stride() + 1);
        }
        if (shape_.fits(Direction::horizontal)) {
            // The follower's row is finished before any row directly over it (aftereven).
            dangers |=
                lines(leader, shape_.stride()) & below(lines(follower | sure, shape_.stride()));
        }
        return {dangers, sure};
    }

    bool has_line(const Bits& cells) const { return Bitboard::has_line(shape_, cells); }

    /// The lowest cell of each line of `cells` whose squares are `step` apart.
    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE Lanes lines(const Lanes& cells, int step) const {
        return runs(cells, step, shape_.connect());
    }

    /// The same cells, with the columns in reverse order.
    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE Lanes mirror(const Lanes& cells) const {
        const Bits first = shape_.column(0) << 1 | 1U;
        Lanes mirrored{};
        for (int column = 0; column < shape_.columns(); ++column) {
            mirrored = mirrored << shape_.stride() | (cells >> column * shape_.stride() & first);
        }
        return mirrored;
    }

private:
    Bits spare_row() const { return shape_.bottom() << shape_.rows(); }

    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE static Lanes runs(const Lanes& cells, int step, int length) {
        if (length == 1) return cells;
        Lanes starts = cells & cells >> step;
        int run = 2;
        for (; 2 * run <= length; run *= 2) starts &= starts >> run * step;
        return run < length ? starts & starts >> (length - run) * step : starts;
    }

    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE Lanes gaps(const Lanes& pieces, int step) const {
        const Lanes ahead = pieces >> step;
        const Lanes behind = pieces << step;
        if (shape_.connect() == 4) {  // the common case shares its pairs: XXX. XX.X and X.XX .XXX
            const Lanes pairs = pieces & ahead;
            return (pairs << 2 * step & (pieces << 3 * step | ahead)) |
                   (pairs >> step & (pieces >> 3 * step | behind));
        }
        Lanes cells{};
        const int others = shape_.connect() - 1;
        for (int before = 0; before <= others; ++before) {
            Lanes hole = ~Lanes{};
            if (before > 0) hole &= runs(pieces, step, before) << before * step;
            if (before < others) hole &= runs(ahead, step, others - before);
            cells |= hole;
        }
        return cells;
    }

    Shape shape_;
    Bits upper_rows_{};
};

}  // namespace inarow::solving
