// The sources of small `choose_move` files.
#pragma once

#include <string>

namespace inarow::test {

// A player that runs `first`, and then takes any playable cell.
inline std::string player_source(const std::string& first = {}) {
    return "#include <cstdlib>\n#include <inarow/grid.hpp>\n"
           "inarow::Cell choose_move(const inarow::Grid& grid, inarow::Piece piece) {\n" +
           first + R"(
    for (;;) {
        const inarow::Cell cell{std::rand() % grid.rows(), std::rand() % grid.columns()};
        if (grid.playable(cell.row, cell.column)) return cell;
    }
})";
}

inline const std::string crashing_player = player_source("*(volatile int*)nullptr = 1;");
inline const std::string hanging_player = player_source("for (;;) {}");
inline const std::string illegal_player = player_source("return {0, 99};");

}  // namespace inarow::test
