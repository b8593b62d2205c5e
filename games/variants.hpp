/// @file
/// The named games. To add one, declare its type and give it a line in `variants`.
#pragma once

#include <string_view>
#include <tuple>

#include <inarow/game.hpp>

namespace inarow {

using ConnectFour = Game<Size<7, 6>, Connect<4>, Gravity>;
using PopOutFour = Game<Size<7, 6>, Connect<4>, PopOut>;
using CylinderFour = Game<Size<7, 6>, Connect<4>, Gravity, Bitboard, Cylinder>;
using MisereFour = Game<Size<7, 6>, Connect<4>, Gravity, Bitboard, Flat, Misere>;
using ConnectFive = Game<Size<9, 6>, Connect<5>, Gravity>;
using TicTacToe = Game<Size<3, 3>, Connect<3>, Anywhere>;
using TicTacToe4 = Game<Size<4, 4>, Connect<4>, Anywhere>;
using MisereTicTacToe = Game<Size<3, 3>, Connect<3>, Anywhere, Bitboard, Flat, Misere>;
using TorusTicTacToe = Game<Size<3, 3>, Connect<3>, Anywhere, Bitboard, Torus>;
using Gomoku = Game<Size<15, 15>, Connect<5>, Anywhere>;
using ExactGomoku = Game<Size<15, 15>, Connect<5>, Anywhere, Bitboard, Flat, Exact<>>;

/// A game's type, with the name that the command line knows it by.
template <GameType Type>
struct Variant {
    using Game = Type;
    std::string_view name;
    std::string_view summary;
};

inline constexpr std::tuple variants{
    Variant<ConnectFour>{"connect4", "Connect Four"},
    Variant<PopOutFour>{"popout", "Connect Four where you may pop your own bottom piece"},
    Variant<CylinderFour>{"cylinder", "Connect Four where the sides join"},
    Variant<MisereFour>{"misere-connect4", "Connect Four where a line loses"},
    Variant<ConnectFive>{"connect5", "Five in a row, with gravity"},
    Variant<TicTacToe>{"tictactoe", "Tic-tac-toe"},
    Variant<TicTacToe4>{"tictactoe4", "Tic-tac-toe on a bigger board"},
    Variant<MisereTicTacToe>{"misere-tictactoe", "Tic-tac-toe where a line loses"},
    Variant<TorusTicTacToe>{"torus-tictactoe", "Tic-tac-toe where opposite edges join"},
    Variant<Gomoku>{"gomoku", "Freestyle gomoku: five or more in a row"},
    Variant<ExactGomoku>{"gomoku-exact", "Gomoku where only exactly five counts"},
};

}  // namespace inarow
