#include <inarow_guest/call.hpp>

// The student's own game links to display by this exact signature.
void display(const inarow::Grid& grid);

extern "C" void inarow_answer(inarow::guest::Call& call) {
    if (call.function == 0) {
        clear(call.grid);
    } else {
        static_cast<void (*)(const inarow::Grid&)>(display)(call.grid);
    }
}
