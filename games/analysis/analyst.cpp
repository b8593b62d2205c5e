#include "games/analysis/analyst.hpp"

namespace inarow {
namespace {

// One score that the solver is to find, and where it goes.
struct Wanted {
    std::size_t analysis;
    Bounds* bounds;
    bool negate;
};

void sum_up(Analysis& analysis) {
    if (analysis.options.empty()) return;
    analysis.bounds = analysis.options[0].bounds;
    for (const auto& option : analysis.options) {
        analysis.bounds = {std::max(analysis.bounds.lower, option.bounds.lower),
                           std::max(analysis.bounds.upper, option.bounds.upper)};
    }
}

}  // namespace

Analyst::Analyst(const Rules& rules, const SolverOptions& options, bool use_book)
    : game_(rules), options_(options), use_book_(use_book), solver_(rules, options) {}

void Analyst::analyse(std::span<const AnyPosition> positions, bool every_move, SolveRequest request,
                      const std::function<void(std::size_t, const Analysis&)>& deliver) {
    std::vector<Analysis> analyses(positions.size());
    std::vector<AnyPosition> questions;
    std::vector<Wanted> wanted;
    const auto ask = [&](const AnyPosition& position, Wanted place) {
        const auto entry = use_book_ ? Book::installed(game_.rules()).find(position) : std::nullopt;
        if (entry) {
            const Bounds bounds{*entry->score, *entry->score};
            *place.bounds = place.negate ? -bounds : bounds;
        } else {
            questions.push_back(position);
            wanted.push_back(place);
        }
    };
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const AnyPosition& position = positions[index];
        Analysis& analysis = analyses[index];
        const int most = win_score(words(position).left, 1);
        analysis.bounds = {-most, most};
        if (!every_move || position.over()) {
            ask(position, {index, &analysis.bounds, false});
            continue;
        }
        for (const Move move : game_.moves(position))
            analysis.options.push_back({move, analysis.bounds});
        for (auto& option : analysis.options)
            ask(game_.play(position, option.move), {index, &option.bounds, true});
    }

    std::size_t delivered = 0;
    std::size_t answered = 0;
    const auto deliver_before = [&](std::size_t end) {
        for (; delivered < end; ++delivered) {
            sum_up(analyses[delivered]);
            deliver(delivered, analyses[delivered]);
        }
    };
    const auto first_unfinished = [&] {
        return answered < wanted.size() ? wanted[answered].analysis : analyses.size();
    };
    request.played = every_move ? 1 : 0;
    deliver_before(first_unfinished());
    solver_.solve_each(questions, request, [&](std::size_t index, Bounds bounds) {
        *wanted[index].bounds = wanted[index].negate ? -bounds : bounds;
        ++answered;
        deliver_before(first_unfinished());
    });
    if (answered > 0) deliver_before(wanted[answered - 1].analysis + 1);  // one that was cut short
}

Analysis Analyst::analyse(const AnyPosition& position, bool every_move,
                          const SolveRequest& request) {
    Analysis result;
    analyse({&position, 1}, every_move, request,
            [&](std::size_t /*index*/, const Analysis& found) { result = found; });
    return result;
}

}  // namespace inarow
