/// @file
/// The adapter for `has_won`, in either form. It goes after the user's code.
/// The answer is in `numbers[0]`.
#pragma once

#include <inarow_guest/call.hpp>

namespace inarow_guest {

// A template, so that the form which the user did not define is no error.
template <typename Grid>
bool ask_has_won(const Grid& grid, inarow::Piece piece, [[maybe_unused]] inarow::Cell last) {
    if constexpr (requires { static_cast<bool>(has_won(grid, piece, last)); }) {
        return static_cast<bool>(has_won(grid, piece, last));
    } else if constexpr (requires { static_cast<bool>(has_won(grid, piece)); }) {
        return static_cast<bool>(has_won(grid, piece));
    } else {
        static_assert(sizeof(Grid) == 0,
                      "define bool has_won(const inarow::Grid& grid, inarow::Piece piece), with or "
                      "without a third parameter, inarow::Cell last");
        return false;
    }
}

}  // namespace inarow_guest

/// The entry for whole loops that run beside the user's code.
extern "C" bool inarow_has_won(const inarow::Grid& grid, inarow::Piece piece, inarow::Cell last) {
    return inarow_guest::ask_has_won(grid, piece, last);
}

extern "C" void inarow_answer(inarow::guest::Call& call) {
    call.numbers[0] = inarow_has_won(call.grid, call.piece, call.cell) ? 1 : 0;
}
