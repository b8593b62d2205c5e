/// @file
/// The solver behind one interface, for any rules.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include <inarow/notation/moves.hpp>
#include <inarow/solver/options.hpp>

#include "games/engine/any.hpp"

namespace inarow {

/// A Solver in the fastest instantiation for its rules, with its big table on huge pages.
class AnySolver {
public:
    using Deliver = std::function<void(std::size_t, Bounds)>;

    AnySolver(const Rules& rules, SolverOptions options);

    /// See SolverWith::solve_each().
    void solve_each(std::span<const AnyPosition> positions, const SolveRequest& request,
                    const Deliver& deliver) {
        typed_->solve_each(positions, request, deliver);
    }

    template <BitSet Bits>
    Bounds solve(const Position<Bits>& position, const SolveRequest& request = {}) {
        const auto wide = position.template as<AnyGame::Bits>();
        Bounds result;
        solve_each({&wide, 1}, request,
                   [&](std::size_t /*index*/, Bounds bounds) { result = bounds; });
        return result;
    }

    std::uint64_t nodes() const { return typed_->nodes(); }

    /// One instantiation.
    class Typed {
    public:
        virtual ~Typed() = default;
        virtual void solve_each(std::span<const AnyPosition>, const SolveRequest&,
                                const Deliver&) = 0;
        virtual std::uint64_t nodes() const = 0;
    };

private:
    std::unique_ptr<Typed> typed_;
};

/// position_after(), in a small type where the board allows: files of positions are long.
AnyPosition read_position(const AnyGame& game, std::string_view moves, CountFrom from);

}  // namespace inarow
