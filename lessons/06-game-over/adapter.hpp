#include <cstdio>

#include <inarow_guest/call.hpp>

namespace inarow_guest {

template <typename Result>
int takes_const_reference(Result (*)(const inarow::Grid&)) {
    return 1;
}
inline int takes_const_reference(...) {
    return 0;
}

inline int unread_moves() {
    int count = 0;
    for (int move = 0; std::scanf("%d", &move) == 1;) ++count;
    return count;
}

}  // namespace inarow_guest

extern "C" void inarow_answer(inarow::guest::Call& call) {
    if (call.function == 0) {
        call.numbers[0] = is_full(call.grid) ? 1 : 0;
        call.numbers[1] = inarow_guest::takes_const_reference(&is_full);
    } else {
        call.numbers[0] = static_cast<int>(play_game(call.grid));
        call.numbers[1] = inarow_guest::unread_moves();
    }
}
