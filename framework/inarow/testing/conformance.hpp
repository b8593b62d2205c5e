/// @file
/// The conformance suite that every game and win check passes, in one call.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include <inarow/game.hpp>
#include <inarow/notation/board.hpp>
#include <inarow/notation/moves.hpp>
#include <inarow/testing/reference.hpp>

namespace inarow {

/// The outcome of check_conformance().
struct Conformance {
    /// Empty if the game conforms; else what differed, the moves and the board.
    std::string problem;

    explicit operator bool() const { return problem.empty(); }
};

namespace detail {

template <GameType Game>
const char* find_difference(const Game& game, const PositionOf<Game>& position,
                            const ReferenceGame& reference) {
    if (to_grid(game.board(position)) != reference.grid()) return "the pieces differ";
    if constexpr (!Game::built_in_placement) {  // it says for itself which cells are open
        if (any(game.open_cells(position) & ~(game.all() ^ position.occupied())))
            return "a cell that is taken or off the board is open";
        if (position.winner() == Piece::none && reference.status() == Status::playing)
            return nullptr;
    }
    if (position.status != reference.status()) {
        return position.winner() == Piece::none ? "the end of the game was missed"
                                                : "a win was called wrongly";
    }
    const auto same = [&](Move move, ReferenceGame::Action action) {
        return move.kind == action.kind && game.cell_of(move) == action.cell;
    };
    if (!std::ranges::equal(game.moves(position), reference.actions(), same)) {
        return "the legal moves differ";
    }
    if (position.winner() == Piece::none) return nullptr;

    const auto line = game.winning_line(position);
    if (!line) return "no winning line was reported";
    const Piece piece = game.misere() ? opponent(position.winner()) : position.winner();
    for (int count = 0; count < game.connect(); ++count) {
        const Cell cell = game.step(line->start, line->direction, count);
        if (!reference.on_line(cell, line->direction, piece)) return "the reported line is not one";
    }
    return nullptr;
}

}  // namespace detail

/// Plays seeded random games beside ReferenceGame, and compares the pieces, the status, the legal
/// moves and the winning line after every move. A placement of your own may open any empty cells.
///
/// @code
/// using Mine = Game<Size<7, 6>, Connect<4>, Gravity, UserCheck<has_won>>;
/// if (const auto result = check_conformance(Mine{}); !result) std::cout << result.problem;
/// @endcode
template <GameType Game>
Conformance check_conformance(const Game& game, int games = 5000, std::uint64_t seed = 1) {
    Random random(seed);
    for (int played = 0; played < games; ++played) {
        // Every other game puts off its end, to reach crowded boards, long runs and draws.
        const int tries = played % 2 == 0 ? 1 : 4;
        ReferenceGame reference(game.rules());
        PositionOf<Game> position = game.start();
        std::vector<Move> moves;
        const auto failure = [&](const std::string& what) {
            return Conformance{what + (moves.empty() ? " at the start" : " after the moves ") +
                               move_list(game, moves) + '\n' + board_text(game, position)};
        };
        try {
            while (true) {
                if (const char* what = detail::find_difference(game, position, reference)) {
                    return failure(what);
                }
                const auto legal = game.moves(position);
                if (legal.empty() || std::ssize(moves) > 4 * game.rules().cells()) break;
                const auto lines = Bitboard::completions(game, position.mover, game.all());
                Move move = legal[random.below(legal.size())];
                for (int tried = 1; tried < tries && has_bit(lines, move.square); ++tried) {
                    move = legal[random.below(legal.size())];
                }
                moves.push_back(move);
                reference.play({move.kind, game.cell_of(move)});
                position = game.play(position, move);
            }
        } catch (const OffBoard& error) {
            return failure(error.what());
        }
    }
    return {};
}

}  // namespace inarow
