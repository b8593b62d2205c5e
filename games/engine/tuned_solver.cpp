#include "games/engine/erased_solver.hpp"
#include "games/variants.hpp"

namespace inarow {

std::unique_ptr<AnySolver::Typed> make_tuned_solver(const Rules& rules,
                                                    const SolverOptions& options) {
    if (rules == ConnectFour{}.rules()) return erase_solver(ConnectFour{}, options);
    const bool one_word = bits_needed(rules.width, rules.height) <= word_bits;
    if (!one_word) return erase_solver(Game<AnySize<128>, AnyLength, Gravity>(rules), options);
    if (rules.connect == 4)
        return erase_solver(Game<AnySize<64>, Connect<4>, Gravity>(rules), options);
    return erase_solver(Game<AnySize<64>, AnyLength, Gravity>(rules), options);
}

}  // namespace inarow
