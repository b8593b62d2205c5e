#include "supplied.hpp"

inarow::Piece next_player(inarow::Piece player) {
    return inarow::opponent(player);
}
