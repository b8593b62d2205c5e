#include <iostream>

#include <inarow/notation/moves.hpp>

#include "supplied.hpp"

int read_column(const inarow::Grid& grid) {
    const inarow::Rules rules{grid.columns(), grid.rows(), grid.connect()};
    for (std::string word; std::cout << "Column: " << std::flush && std::cin >> word;) {
        const int column = inarow::detail::to_number(word) - 1;
        if (grid.contains(0, column) && grid.at(0, column) == inarow::Piece::none) return column;
        std::cout << "Choose one with room: " << inarow::how_to_move(rules) << ".\n";
    }
    return -1;
}
