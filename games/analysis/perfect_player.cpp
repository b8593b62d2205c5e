#include "games/analysis/perfect_player.hpp"

#include "games/analysis/book.hpp"
#include "games/analysis/wording.hpp"
#include "games/base/parallel.hpp"
#include "games/engine/thinking.hpp"

namespace inarow {
namespace {

class BookThenSolver final : public Player {
public:
    BookThenSolver(const Rules& rules, const Budget& budget, std::uint64_t seed, bool explain)
        : game_(rules),
          explain_(explain),
          options_{.threads = budget.time ? static_cast<int>(core_count()) : 1,
                   .memory_bytes = std::size_t{64} << 20U},  // one thread repeats
          judge_(make_judge(rules, budget, seed, options_)) {}

    Choice choose(const AnyPosition& position) override {
        const auto entry = Book::installed(game_.rules()).find(position);
        const auto [move, score] = entry ? *entry : judge_(position);
        if (!score) return {move, "(Not solved in time: this is the best move found.)"};
        if (!explain_) return {move, {}};
        const ScoreWords words{game_.rules(), moves_left(game_, position, options_)};
        return {move, "With best play it " + words.for_person({*score, *score}) + '.'};
    }

private:
    AnyGame game_;
    bool explain_;
    SolverOptions options_;
    std::function<Verdict(const AnyPosition&)> judge_;
};

}  // namespace

std::unique_ptr<Player> make_perfect_player(const Rules& rules, const Budget& budget,
                                            std::uint64_t seed, bool explain) {
    return std::make_unique<BookThenSolver>(rules, budget, seed, explain);
}

}  // namespace inarow
