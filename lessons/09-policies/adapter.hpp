#include <inarow_guest/call.hpp>

namespace inarow_guest {
// A policy that the student has not seen: a piece in this column of the top row wins.
template <int Column>
struct Holds {
    static bool has_won(const inarow::Grid& grid, inarow::Piece piece) {
        return grid.at(0, Column) == piece;
    }
};
}  // namespace inarow_guest

extern "C" void inarow_answer(inarow::guest::Call& call) {
    if (call.function == 0) call.numbers[0] = Lines::has_won(call.grid, call.piece);
    if (call.function == 1) call.numbers[0] = Squares::has_won(call.grid, call.piece);
    if (call.function == 2)
        call.numbers[0] =
            Either<inarow_guest::Holds<0>, inarow_guest::Holds<1>>::has_won(call.grid, call.piece);
    if (call.function == 3) call.numbers[0] = Mine::has_won(call.grid, call.piece);
}
