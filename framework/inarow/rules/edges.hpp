/// @file
/// The edge policies: what lies past the side of the board.
#pragma once

#include <concepts>

#include <inarow/rules/rules.hpp>

namespace inarow {

/// `wrap()` says which edges join. It decides where Geometry::step() leads from an edge cell.
template <typename Policy>
concept EdgePolicy = requires(const Policy edges) {
    { edges.wrap() } -> std::same_as<Wrap>;
};

/// Edges fixed at compile time.
template <Wrap Joined>
struct Edges {
    static constexpr Wrap wrap() { return Joined; }
};

using Flat = Edges<Wrap::none>;         ///< Lines stop at the edges.
using Cylinder = Edges<Wrap::columns>;  ///< The last column is next to the first.
using Torus = Edges<Wrap::both>;        ///< So is the last row.

/// Edges chosen at run time.
class AnyEdges {
public:
    constexpr explicit AnyEdges(const Rules& rules) : wrap_(rules.wrap) {}
    constexpr Wrap wrap() const { return wrap_; }

private:
    Wrap wrap_;
};

}  // namespace inarow
