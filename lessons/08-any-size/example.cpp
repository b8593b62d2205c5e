#include <iostream>

#include <inarow/grid.hpp>

using inarow::Grid;

void describe(const Grid& grid) {
    std::cout << grid.rows() << " rows, " << grid.columns() << " columns, " << grid.connect()
              << " to win\n";
}

int main() {
    describe(Grid(6, 7, 4));
    describe(Grid(3, 3, 3, false));  // false: pieces do not fall
    describe(Grid(15, 15, 5, false));
}
