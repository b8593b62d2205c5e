/// @file
/// One call into a user's code, as the adapter that is compiled beside that code sees it.
#pragma once

#include <inarow/grid.hpp>

namespace inarow::guest {

/// The arguments of a call. The adapter leaves its results in the same fields.
struct Call {
    int function = 0;  ///< Which of the adapter's functions to call.
    Piece piece = Piece::none;
    Cell cell;
    long long numbers[4] = {};  // NOLINT(modernize-avoid-c-arrays): keeps this header light
    Grid grid;
};

}  // namespace inarow::guest

/// Every adapter defines this.
extern "C" void inarow_answer(inarow::guest::Call& call);
