/// @file
/// Random games, as fast as the rules allow.
#pragma once

#include <cstdint>

#include <inarow/game.hpp>
#include <inarow/support/cpu.hpp>
#include <inarow/support/random.hpp>

namespace inarow {

/// A legal move, each as likely as any other. The game must not be over.
template <GameType Game>
Move random_move(const Game& game, const PositionOf<Game>& position, Random& random) {
    const auto moves = game.moves(position);
    return moves[random.below(moves.size())];
}

namespace detail {
template <GameType Game>
[[gnu::noinline]] PositionOf<Game> random_game_with_pops(const Game& game,
                                                         PositionOf<Game> position,
                                                         Random& random) {
    while (!position.over()) position = game.play(position, random_move(game, position, random));
    return position;
}
}  // namespace detail

/// Plays random moves to the end, inside with_fast_instructions(). Repetition is ignored.
template <GameType Game, Isa Level>
PositionOf<Game> random_game(const Game& game, PositionOf<Game> position, Random& random,
                             IsaTag<Level> isa) {
    if (game.pops()) {
        Random copy = random;  // so that `random` itself can stay in a register
        position = detail::random_game_with_pops(game, position, copy);
        random = copy;
    }
    const bool by_column = game.has_gravity() && Game::built_in_placement;
    while (!position.over()) {
        const auto open = game.open_cells(position);
        // Picking a column need not wait for the last move, as counting the open cells must. A
        // second, exact pick when that column is full keeps every move equally likely.
        typename Game::Bits cell{};
        if (by_column) cell = open & game.column(random.below(game.columns()));
        if (!any(cell)) cell = nth_bit(open, random.below(count_bits(open)), isa);
        position = game.place(position, cell, isa);
    }
    return position;
}

/// The results of many games.
struct Tally {
    std::uint64_t x_wins = 0;
    std::uint64_t o_wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t plies = 0;  ///< The moves made in all of them.

    friend constexpr bool operator==(const Tally&, const Tally&) = default;
};

/// Plays `games` random games from `start`. A seed gives the same games on every machine.
template <GameType Game>
Tally random_games(const Game& game, const PositionOf<Game>& start, std::uint64_t games,
                   std::uint64_t seed) {
    return with_fast_instructions([&](auto isa) {
        Random random(seed);
        Tally tally;
        for (std::uint64_t played = 0; played < games; ++played) {
            const auto end = random_game(game, start, random, isa);
            tally.x_wins += end.status == Status::x_won ? 1U : 0U;
            tally.o_wins += end.status == Status::o_won ? 1U : 0U;
            tally.plies += static_cast<std::uint64_t>(end.ply - start.ply);
        }
        tally.draws = games - tally.x_wins - tally.o_wins;
        return tally;
    });
}

}  // namespace inarow
