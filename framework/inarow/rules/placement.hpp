/// @file
/// The placement policies: where a piece may go.
#pragma once

#include <concepts>

#include <inarow/rules/rules.hpp>
#include <inarow/support/bits.hpp>

namespace inarow {

/// Where a piece may go.
///
/// - `placement()` says how moves are written and whether pieces pop out.
/// - `open_cells(empty, supported)` picks the playable cells from two sets: the empty cells, and
///   those that lie on the bottom row or on a piece. When none is left, the game is a draw.
template <typename Policy>
concept PlacementPolicy = requires(const Policy policy, Word cells) {
    { policy.placement() } -> std::same_as<Placement>;
    { policy.open_cells(cells, cells) } -> std::same_as<Word>;
};

/// A piece falls to the lowest empty cell of its column.
struct Gravity {
    static constexpr Placement placement() { return Placement::gravity; }

    template <BitSet Bits>
    static constexpr Bits open_cells(const Bits& empty, const Bits& supported) {
        return empty & supported;
    }
};

/// A piece goes on any empty cell.
struct Anywhere {
    static constexpr Placement placement() { return Placement::anywhere; }

    template <BitSet Bits>
    static constexpr Bits open_cells(const Bits& empty, const Bits& /*supported*/) {
        return empty;
    }
};

/// Gravity, and a player may instead take one of their own pieces out of the bottom row.
struct PopOut : Gravity {
    static constexpr Placement placement() { return Placement::pop_out; }
};

/// Any of the three, chosen at run time.
class AnyPlacement {
public:
    constexpr explicit AnyPlacement(const Rules& rules) : placement_(rules.placement) {}

    constexpr Placement placement() const { return placement_; }

    template <BitSet Bits>
    constexpr Bits open_cells(const Bits& empty, const Bits& supported) const {
        return placement_ == Placement::anywhere ? Anywhere::open_cells(empty, supported)
                                                 : Gravity::open_cells(empty, supported);
    }

private:
    Placement placement_;
};

}  // namespace inarow
