#include <inarow_guest/call.hpp>

extern "C" void inarow_answer(inarow::guest::Call& call) {
    if (call.function == 0) call.numbers[0] = has_won(call.grid, call.piece);
    if (call.function == 1)
        call.numbers[0] = horizontal(call.grid, call.cell.row, call.cell.column, call.piece);
    if (call.function == 2)
        call.numbers[0] = vertical(call.grid, call.cell.row, call.cell.column, call.piece);
    if (call.function == 3)
        call.numbers[0] = falling(call.grid, call.cell.row, call.cell.column, call.piece);
    if (call.function == 4)
        call.numbers[0] = rising(call.grid, call.cell.row, call.cell.column, call.piece);
}
