/// @file
/// The one place where run-time rules become a type.
#pragma once

#include <concepts>
#include <cstddef>
#include <tuple>

#include "games/engine/any.hpp"
#include "games/variants.hpp"

namespace inarow {

/// Calls `visit(typed)` with the smallest run-time class that can play `game`.
template <std::invocable<AnyGame> Visit>
auto visit_by_size(const AnyGame& game, Visit visit) {
    const int bits = bits_needed(game.columns(), game.rows());
    if (bits <= 64) return visit(AnyGameUpTo<64>(game.rules(), game.win_check()));
    if (bits <= 128) return visit(AnyGameUpTo<128>(game.rules(), game.win_check()));
    if (bits <= 256) return visit(AnyGameUpTo<256>(game.rules(), game.win_check()));
    return visit(game);
}

/// Calls `visit(typed)` with the fastest type that can play `game`: a named variant if there is
/// one, else a run-time class. Whole searches then run inside that instantiation.
template <std::size_t Index = 0, std::invocable<AnyGame> Visit>
auto visit_game(const AnyGame& game, Visit visit) {
    if constexpr (Index == std::tuple_size_v<decltype(variants)>) {
        return visit_by_size(game, visit);
    } else {
        using Named = typename std::tuple_element_t<Index, decltype(variants)>::Game;
        if (game.rules() == Named{}.rules() &&
            game.win_check().kind() == AnyCheck::Kind::bitboard) {
            return visit(Named{});
        }
        return visit_game<Index + 1>(game, visit);
    }
}

/// A position in the type that `game` uses.
template <GameType Game>
PositionOf<Game> narrow(const Game& /*game*/, const AnyPosition& position) {
    return position.as<typename Game::Bits>();
}

}  // namespace inarow
