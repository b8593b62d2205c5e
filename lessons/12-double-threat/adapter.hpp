#include <inarow_guest/call.hpp>

extern "C" void inarow_answer(inarow::guest::Call& call) {
    const inarow::Grid& grid = call.grid;
    if (call.function == 0) call.cell = choose_move(grid, call.piece);
    if (call.function == 1) call.numbers[0] = count_threats(grid, call.piece);
}
