#include <inarow/grid.hpp>

using inarow::Grid;
using inarow::Piece;

// A line wins.
struct Lines {
    static bool has_won(const Grid& grid, Piece piece) {
        // Your code goes here.
        return false;
    }
};

// A 2 by 2 block wins.
struct Squares {
    static bool has_won(const Grid& grid, Piece piece) {
        // Your code goes here.
        return false;
    }
};

// A win under either policy wins.
template <typename First, typename Second>
struct Either {
    static bool has_won(const Grid& grid, Piece piece) {
        // Your code goes here.
        return false;
    }
};

// A rule of your own.
struct Mine {
    static bool has_won(const Grid& grid, Piece piece) {
        // Your code goes here.
        return false;
    }
};
