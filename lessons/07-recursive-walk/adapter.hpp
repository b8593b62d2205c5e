#include <inarow_guest/call.hpp>

namespace inarow_guest {
int depth = 0;
int deepest = 0;

// How deeply calls nest while has_won runs.
int depth_of(const inarow::guest::Call& call) {
    depth = deepest = 0;
    has_won(call.grid, call.piece);
    return deepest;
}
}  // namespace inarow_guest

// -finstrument-functions calls these around every function, even one that is inlined.
extern "C" [[gnu::no_instrument_function]] void __cyg_profile_func_enter(void*, void*) {
    if (++inarow_guest::depth > inarow_guest::deepest) inarow_guest::deepest = inarow_guest::depth;
}
extern "C" [[gnu::no_instrument_function]] void __cyg_profile_func_exit(void*, void*) {
    --inarow_guest::depth;
}

extern "C" void inarow_answer(inarow::guest::Call& call) {
    if (call.function == 0) call.numbers[0] = has_won(call.grid, call.piece);
    if (call.function == 1) call.numbers[0] = inarow_guest::depth_of(call);
}
