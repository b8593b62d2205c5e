#include <inarow_guest/call.hpp>

extern "C" void inarow_answer(inarow::guest::Call& call) {
    call.numbers[0] = drop(call.grid, call.cell.column, call.piece) ? 1 : 0;
}
