#include <inarow_guest/call.hpp>

extern "C" void inarow_answer(inarow::guest::Call& call) {
    if (call.function == 0)
        call.numbers[0] = horizontal(call.grid, call.cell.row, call.cell.column, call.piece);
}
