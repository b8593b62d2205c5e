#include <inarow/game.hpp>

#include "supplied.hpp"

bool has_won(const inarow::Grid& grid, inarow::Piece piece) {
    using Game =
        inarow::Game<inarow::AnySize<inarow::bits_needed(inarow::max_side, inarow::max_side)>,
                     inarow::AnyLength, inarow::Gravity>;
    const Game game({grid.columns(), grid.rows(), grid.connect()});
    Game::Bits own{};
    inarow::for_each_bit(game.all(), [&](int square) {
        const inarow::Cell cell = game.cell_of(square);
        if (grid.at(cell.row, cell.column) == piece) own |= inarow::bit<Game::Bits>(square);
    });
    return game.made_line(inarow::Piece::x, own, {}, own);
}
