#include "games/analysis/book_maker.hpp"

#include <map>

#include <fmt/format.h>

#include <inarow/count.hpp>

#include "games/base/fingerprint.hpp"
#include "games/base/interrupt.hpp"
#include "games/engine/solving.hpp"

namespace inarow {

BookMaker::BookMaker(const fs::path& journal, std::uint64_t slow_nodes)
    : journal_(journal, fingerprint({"book", std::to_string(slow_nodes)})),
      slow_nodes_(slow_nodes) {}

std::vector<std::vector<AnyPosition>> BookMaker::plies(const AnyPosition& start, int depth) const {
    std::vector<std::vector<AnyPosition>> all{{start}};
    for (int ply = 0; ply < depth; ++ply) {
        std::map<std::string, AnyPosition> next;
        for (const AnyPosition& position : next_ply(game_, all.back())) {
            if (!position.over()) next.emplace(Book::key(position), position);
        }
        all.emplace_back();
        for (const auto& entry : next) all.back().push_back(entry.second);
    }
    return all;
}

// Each position gets a new solver, so its cost is what a player would meet.
void BookMaker::solve(const AnyPosition& position) {
    if (journal_.find(Book::key(position))) return;
    AnySolver solver(game_.rules(), {.threads = 1, .memory_bytes = std::size_t{64} << 20U});
    const auto ranked = priority_.ranked(position);
    const auto known = from_children(position);
    Meter meter(
        {.nodes = known ? std::optional(slow_nodes_) : std::nullopt, .stop = &interrupted()});
    const auto proven =
        prove_best_move(game_, solver, position, {ranked.begin(), ranked.end()}, meter);
    if (interrupted()) return;
    const Verdict verdict = proven ? *proven : known.value();
    const bool slow = solver.nodes() >= slow_nodes_;
    journal_.add(Book::key(position), fmt::format("{}{}", *verdict.score,
                                                  slow ? ';' + Book::line(position, verdict) : ""));
}

std::optional<std::string> BookMaker::book_line(const AnyPosition& position) const {
    const std::string entry = journal_.find(Book::key(position)).value();
    const std::size_t at = entry.find(';');
    return at == std::string::npos ? std::nullopt : std::optional(entry.substr(at + 1));
}

std::optional<Verdict> BookMaker::from_children(const AnyPosition& position) const {
    std::optional<Verdict> best;
    for (const Move move : priority_.ranked(position)) {
        const auto entry = journal_.find(Book::key(game_.play(position, move)));
        if (!entry) return std::nullopt;
        if (!best || -std::stoi(*entry) > best->score) best = {move, -std::stoi(*entry)};
    }
    return best;
}

}  // namespace inarow
