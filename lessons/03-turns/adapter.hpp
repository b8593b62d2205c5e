#include <inarow_guest/call.hpp>

// The student's own game links to these by their exact signatures.
inarow::Piece next_player(inarow::Piece player);
int read_column(const inarow::Grid& grid);

extern "C" void inarow_answer(inarow::guest::Call& call) {
    using inarow::Piece;
    if (call.function == 0) {
        call.numbers[0] = static_cast<int>(static_cast<Piece (*)(Piece)>(next_player)(call.piece));
    } else {
        call.numbers[0] = static_cast<int (*)(const inarow::Grid&)>(read_column)(call.grid);
    }
}
