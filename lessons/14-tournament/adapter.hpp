#include <inarow_guest/call.hpp>

extern "C" void inarow_answer(inarow::guest::Call& call) {
    const inarow::Grid& grid = call.grid;
    if (call.function == 0) call.cell = choose_move(grid, call.piece);
    if (call.function != 1) return;
    call.numbers[0] = evaluate(grid, inarow::Piece::x);
    call.numbers[1] = evaluate(grid, inarow::Piece::o);
}
