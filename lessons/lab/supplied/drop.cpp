#include <inarow/support/bits.hpp>

#include "supplied.hpp"

bool drop(inarow::Grid& grid, int column, inarow::Piece piece) {
    std::uint64_t landings = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        landings |= std::uint64_t{grid.playable(row, column)} << row;
    }
    inarow::for_each_bit(landings, [&](int row) { grid.set(row, column, piece); });
    return landings != 0;
}
