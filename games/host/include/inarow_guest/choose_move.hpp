/// @file
/// The adapter for `choose_move`. It goes after the user's code. The answer is in `cell`.
#pragma once

#include <inarow_guest/call.hpp>

namespace inarow_guest {

// A template, so that a missing function gets our message rather than the compiler's.
template <typename Grid>
inarow::Cell ask_choose_move(const Grid& grid, inarow::Piece piece) {
    if constexpr (requires(inarow::Cell cell) { cell = choose_move(grid, piece); }) {
        return choose_move(grid, piece);
    } else {
        static_assert(
            sizeof(Grid) == 0,
            "define inarow::Cell choose_move(const inarow::Grid& grid, inarow::Piece piece)");
        return {};
    }
}

}  // namespace inarow_guest

extern "C" void inarow_answer(inarow::guest::Call& call) {
    call.cell = inarow_guest::ask_choose_move(call.grid, call.piece);
}
