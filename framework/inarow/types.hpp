/// @file
/// The vocabulary: pieces, cells and directions.
#pragma once

namespace inarow {

/// The longest side of any board, and the longest line.
inline constexpr int max_side = 26;

/// What a cell holds. X moves first.
enum class Piece : unsigned char { none, x, o };

/// The other player's piece.
constexpr Piece opponent(Piece piece) {
    return piece == Piece::x ? Piece::o : Piece::x;
}

/// 'X', 'O', or '.' for an empty cell.
constexpr char symbol(Piece piece) {
    if (piece == Piece::none) return '.';
    return piece == Piece::x ? 'X' : 'O';
}

/// A place on the board, counted from 0. Row 0 is the top.
struct Cell {
    int row = 0;
    int column = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// One step along a line: how the row and the column change.
struct Direction {
    int rows = 0;
    int columns = 0;

    constexpr Direction operator-() const { return {-rows, -columns}; }
    friend constexpr bool operator==(Direction, Direction) = default;

    static const Direction horizontal;  ///< To the right.
    static const Direction vertical;    ///< Down.
    static const Direction descending;  ///< Down and to the right.
    static const Direction ascending;   ///< Up and to the right.
};

inline constexpr Direction Direction::horizontal{0, 1};
inline constexpr Direction Direction::vertical{1, 0};
inline constexpr Direction Direction::descending{1, 1};
inline constexpr Direction Direction::ascending{-1, 1};

/// Every line runs one of these ways; the other four directions are the same lines backwards.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): <array> would slow down every student's compile.
inline constexpr Direction line_directions[] = {Direction::horizontal, Direction::vertical,
                                                Direction::descending, Direction::ascending};

}  // namespace inarow
