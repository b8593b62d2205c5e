#include <inarow_guest/call.hpp>

extern "C" void inarow_answer(inarow::guest::Call& call) {
    if (call.function == 0)
        call.numbers[0] =
            has_line(to_bits(call.grid, call.piece), call.grid.rows(), call.grid.connect());
    if (call.function == 1)
        call.numbers[0] = static_cast<long long>(to_bits(call.grid, call.piece));
}
