#include <inarow_guest/call.hpp>

// A search must put a piece down to reach each position, so the calls of Grid::set count its nodes
// however it is written. The compiler calls these two hooks round every function.
namespace inarow_guest {
void* volatile watched_address = nullptr;
volatile long long calls = 0;
}  // namespace inarow_guest

extern "C" __attribute__((no_instrument_function)) void __cyg_profile_func_enter(void* function,
                                                                                 void*) {
    if (function == inarow_guest::watched_address) inarow_guest::calls = inarow_guest::calls + 1;
}
extern "C" __attribute__((no_instrument_function)) void __cyg_profile_func_exit(void*, void*) {}

extern "C" void inarow_answer(inarow::guest::Call& call) {
    const inarow::Grid& grid = call.grid;
    if (call.function == 0) call.cell = choose_move(grid, call.piece);
    if (call.function != 1) return;
    const auto set = &inarow::Grid::set;  // its first word is the function's address
    void* address = nullptr;
    __builtin_memcpy(&address, &set, sizeof address);
    inarow_guest::watched_address = address;
    inarow_guest::calls = 0;
    call.numbers[0] = search(grid, call.piece, static_cast<int>(call.numbers[0]),
                             static_cast<int>(call.numbers[1]));
    call.numbers[1] = inarow_guest::calls;
}
