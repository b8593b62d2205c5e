#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

bool line_from(const Grid& grid, Piece piece, int row, int column, inarow::Direction step) {
    for (int i = 0; i < grid.connect(); ++i) {
        if (!grid.contains(row, column) || grid.at(row, column) != piece) return false;
        row += step.rows;
        column += step.columns;
    }
    return true;
}

// A line wins.
struct Lines {
    static bool has_won(const Grid& grid, Piece piece) {
        for (int row = 0; row < grid.rows(); ++row) {
            for (int column = 0; column < grid.columns(); ++column) {
                for (const inarow::Direction step : inarow::line_directions) {
                    if (line_from(grid, piece, row, column, step)) return true;
                }
            }
        }
        return false;
    }
};

// A 2 by 2 block wins.
struct Squares {
    static bool has_won(const Grid& grid, Piece piece) {
        for (int row = 0; row + 1 < grid.rows(); ++row) {
            for (int column = 0; column + 1 < grid.columns(); ++column) {
                const bool top = grid.at(row, column) == piece && grid.at(row, column + 1) == piece;
                if (top && grid.at(row + 1, column) == piece &&
                    grid.at(row + 1, column + 1) == piece) {
                    return true;
                }
            }
        }
        return false;
    }
};

// A win under either policy wins.
template <typename First, typename Second>
struct Either {
    static bool has_won(const Grid& grid, Piece piece) {
        return First::has_won(grid, piece) || Second::has_won(grid, piece);
    }
};

// Both bottom corners win.
struct Mine {
    static bool has_won(const Grid& grid, Piece piece) {
        const int bottom = grid.rows() - 1;
        return grid.at(bottom, 0) == piece && grid.at(bottom, grid.columns() - 1) == piece;
    }
};
