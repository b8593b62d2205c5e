/// @file
/// The adapter for `choose_move`. It goes after the user's code. The answer is in `cell`.
/// If `numbers[0]` is not 0, it first seeds `rand`.
#pragma once

#include <inarow_guest/call.hpp>

namespace inarow_guest {

// Including <cstdlib> after the user's code could clash with names of theirs, such as `random`.
extern "C" void srand(unsigned seed);  // NOLINT(readability-redundant-declaration)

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
    if (call.numbers[0] != 0) inarow_guest::srand(static_cast<unsigned>(call.numbers[0]));
    call.cell = inarow_guest::ask_choose_move(call.grid, call.piece);
}
