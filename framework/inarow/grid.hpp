/// @file
/// The board as a student's code sees it. This header stays light, so that it compiles in a blink.
#pragma once

#include <exception>
#include <initializer_list>  // for a student's `for (int step : {-1, 1})`

#include <inarow/types.hpp>

// NOLINTBEGIN(modernize-avoid-c-arrays): <array> would slow down every student's compile.
namespace inarow {

/// Thrown by a read or write of a cell that does not exist.
class OffBoard : public std::exception {
public:
    OffBoard(Cell cell, int line) : cell_(cell), line_(line) {
        __builtin_snprintf(text_, sizeof text_, "line %d: row %d, column %d is off the board", line,
                           cell.row, cell.column);
    }

    Cell cell() const { return cell_; }  ///< The cell that was asked for.
    int line() const { return line_; }   ///< The source line that asked.
    const char* what() const noexcept override { return text_; }

private:
    Cell cell_;
    int line_;
    char text_[80] = {};
};

/// Thrown by a Grid whose sides are not 1 to 26 cells long.
struct BadGridSize : std::exception {
    const char* what() const noexcept override { return "each side of a grid is 1 to 26 cells"; }
};

/// Rows and columns of pieces: a plain value that can be copied and changed.
class Grid {
public:
    /// An empty Connect Four board.
    Grid() = default;

    /// An empty board of any size.
    Grid(int rows, int columns, int connect = 4, bool gravity = true)
        : rows_(rows), columns_(columns), connect_(connect), gravity_(gravity) {
        if (rows < 1 || rows > max_side || columns < 1 || columns > max_side) throw BadGridSize();
    }

    int rows() const { return rows_; }
    int columns() const { return columns_; }
    int connect() const { return connect_; }       ///< How many pieces make a line.
    bool has_gravity() const { return gravity_; }  ///< Whether pieces fall.

    /// Whether that cell exists.
    bool contains(int row, int column) const {
        return row >= 0 && row < rows_ && column >= 0 && column < columns_;
    }

    /// The piece on a cell. The compiler fills in `line`, for the OffBoard report.
    Piece at(int row, int column, int line = __builtin_LINE()) const {
        if (!contains(row, column)) off_board(row, column, line);
        return cells_[row * columns_ + column];
    }

    /// Puts a piece on a cell, or clears it with Piece::none. The piece does not fall.
    void set(int row, int column, Piece piece, int line = __builtin_LINE()) {
        if (!contains(row, column)) off_board(row, column, line);
        cells_[row * columns_ + column] = piece;
    }

    /// Whether a piece may be placed on that cell now.
    bool playable(int row, int column) const {
        if (!contains(row, column) || at(row, column) != Piece::none) return false;
        return !gravity_ || row == rows_ - 1 || at(row + 1, column) != Piece::none;
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[noreturn, gnu::cold, gnu::noinline]] static void off_board(int row, int column, int line) {
        throw OffBoard({row, column}, line);
    }

    int rows_ = 6;
    int columns_ = 7;
    int connect_ = 4;
    bool gravity_ = true;
    Piece cells_[max_side * max_side] = {};
};

}  // namespace inarow
// NOLINTEND(modernize-avoid-c-arrays)
