/// @file
/// A student's `has_won` as a game's win check (lesson 09).
#pragma once

#include <type_traits>

#include <inarow/grid.hpp>
#include <inarow/rules/rules.hpp>
#include <inarow/win/policy.hpp>

namespace inarow {

/// Makes a policy of a function: `Game<Size<7, 6>, Connect<4>, Gravity, UserCheck<has_won>>`.
template <auto Function>
requires std::is_invocable_r_v<bool, decltype(Function), const Grid&, Piece, Cell> ||
    std::is_invocable_r_v<bool, decltype(Function), const Grid&, Piece>
struct UserCheck {
    static bool has_won(const Grid& grid, Piece piece, [[maybe_unused]] Cell last) {
        if constexpr (std::is_invocable_v<decltype(Function), const Grid&, Piece, Cell>) {
            return Function(grid, piece, last);
        } else {
            return Function(grid, piece);
        }
    }
};

/// Throws an Error for rules that a Grid cannot describe.
constexpr void validate_for_grid(const Rules& rules) {
    if (rules.wrap != Wrap::none) {
        throw Error(
            "your code cannot serve a board that wraps: a Grid does not say that edges join");
    }
    if (rules.exact) {
        throw Error("your code cannot serve exact length: a Grid does not say that long runs fail");
    }
}

/// A copy of the board as a Grid.
template <BoardType Board>
Grid to_grid(const Board& board) {
    Grid grid(board.rows(), board.columns(), board.connect(), board.has_gravity());
    for (const Piece piece : {Piece::x, Piece::o}) {
        for_each_bit(board.bits(piece), [&](int square) {
            const Cell cell = board.geometry().cell_of(square);
            grid.set(cell.row, cell.column, piece);
        });
    }
    return grid;
}

namespace detail {

// A Grid that follows the boards it is shown. They mostly differ by a piece or two, so this is
// several times quicker than to_grid(), and a timing measures the student's code rather than ours.
template <BoardType Board>
class GridMirror {
public:
    const Grid& show(const Board& board) {
        const Bits x = board.bits(Piece::x);
        const Bits o = board.bits(Piece::o);
        if (grid_.rows() != board.rows() || grid_.columns() != board.columns() ||
            grid_.connect() != board.connect() || grid_.has_gravity() != board.has_gravity()) {
            grid_ = to_grid(board);
        } else {
            for_each_bit((x ^ x_) | (o ^ o_), [&](int square) {
                const Cell cell = board.geometry().cell_of(square);
                const int piece = int{has_bit(x, square)} + 2 * int{has_bit(o, square)};
                grid_.set(cell.row, cell.column, static_cast<Piece>(piece));
            });
        }
        x_ = x;
        o_ = o;
        return grid_;
    }

private:
    using Bits = typename Board::Bits;
    Grid grid_;
    Bits x_{};
    Bits o_{};
};

template <GridCheck Check, BoardType Board>
[[gnu::noinline]] bool ask_grid_check(const Check& check, Board board, Piece piece,
                                      typename Board::Bits moved) {
    thread_local GridMirror<Board> mirror;
    const Grid& grid = mirror.show(board);
    if constexpr (LastMoveCheck<Check>) {
        bool won = false;
        for_each_bit(moved, [&](int square) {
            won = won || check.has_won(grid, piece, board.geometry().cell_of(square));
        });
        return won;
    } else {
        return any(moved) && check.has_won(grid, piece);
    }
}

}  // namespace detail
}  // namespace inarow
