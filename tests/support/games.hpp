// The games that tests and benchmarks share.
#pragma once

#include <array>
#include <vector>

#include <inarow/game.hpp>

#include "games/variants.hpp"

namespace inarow::test {

using SmallGame = AnyGameUpTo<64>;

inline constexpr std::array built_in_checks{AnyCheck::Kind::directional, AnyCheck::Kind::recursive,
                                            AnyCheck::Kind::bitboard};

// Every valid choice of placement, edges and goal on one board.
inline std::vector<Rules> every_combination(int width, int height, int connect) {
    std::vector<Rules> all;
    for (const Placement placement :
         {Placement::gravity, Placement::anywhere, Placement::pop_out}) {
        for (const Wrap wrap : {Wrap::none, Wrap::columns, Wrap::both}) {
            for (int goal = 0; goal < (placement == Placement::pop_out ? 1 : 4); ++goal) {
                all.push_back({width, height, connect, placement, wrap, goal % 2 == 1, goal >= 2});
            }
        }
    }
    return all;
}

inline std::string label(const Rules& rules) {
    return std::to_string(rules.width) + 'x' + std::to_string(rules.height) + " connect " +
           std::to_string(rules.connect) + " placement " +
           std::to_string(static_cast<int>(rules.placement)) + " wrap " +
           std::to_string(static_cast<int>(rules.wrap)) + (rules.misere ? " misere" : "") +
           (rules.exact ? " exact" : "");
}

}  // namespace inarow::test
