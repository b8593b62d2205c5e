#include "games/play/seat.hpp"

namespace inarow {

std::unique_ptr<Player> seat_player(const Rules& rules, std::string_view name, std::uint64_t seed) {
    return make_player(rules, name, seed);
}

}  // namespace inarow
