#include <atomic>
#include <map>

#include <fmt/core.h>

#include <inarow/count.hpp>

#include "games/analysis/book.hpp"
#include "games/base/interrupt.hpp"
#include "games/base/journal.hpp"
#include "games/base/parallel.hpp"
#include "games/commands/commands.hpp"
#include "games/engine/solving.hpp"
#include "games/ui/progress.hpp"

namespace inarow::commands {
namespace {

// The journal holds each position's score and, if it was slow, a semicolon and its book line.
class BookMaker {
public:
    BookMaker(const fs::path& journal, std::uint64_t slow_nodes)
        : journal_(journal, fingerprint({"book", std::to_string(slow_nodes)})),
          slow_nodes_(slow_nodes) {}

    // The distinct unfinished positions at each ply, mirror images counted once.
    std::vector<std::vector<AnyPosition>> plies(const AnyPosition& start, int depth) const {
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
    void solve(const AnyPosition& position) {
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
        journal_.add(
            Book::key(position),
            fmt::format("{}{}", *verdict.score, slow ? ';' + Book::line(position, verdict) : ""));
    }

    std::optional<std::string> book_line(const AnyPosition& position) const {
        const std::string entry = journal_.find(Book::key(position)).value();
        const std::size_t at = entry.find(';');
        return at == std::string::npos ? std::nullopt : std::optional(entry.substr(at + 1));
    }

private:
    std::optional<Verdict> from_children(const AnyPosition& position) const {
        std::optional<Verdict> best;
        for (const Move move : priority_.ranked(position)) {
            const auto entry = journal_.find(Book::key(game_.play(position, move)));
            if (!entry) return std::nullopt;
            if (!best || -std::stoi(*entry) > best->score) best = {move, -std::stoi(*entry)};
        }
        return best;
    }

    AnyGame game_{Rules{}};
    PriorityPlayer<AnyGame> priority_{game_};
    Journal journal_;
    std::uint64_t slow_nodes_;
};

}  // namespace

cli::Exit book(cli::Options& options) {
    int depth = 5;
    std::uint64_t slow_nodes = 1'000'000;
    std::size_t threads = 0;
    std::string moves;
    options.number("depth", depth, 0, 8,
                   "take every position up to this many moves on (default: 5)");
    options.number("slow", slow_nodes, std::uint64_t{1}, std::uint64_t{1} << 40U,
                   "keep those that take this many nodes (default: 1000000)");
    options.text("moves", "LIST", moves, "start here, not from the empty board");
    options.number("threads", threads, std::size_t{1}, std::size_t{1024},
                   "how many to use (default: every core)");
    const auto words = options.parse({"FILE [--depth N]", "inarow book connect4.book --depth 4",
                                      "Progress is kept in FILE.journal, so the same command "
                                      "resumes, and a deeper one adds to it."},
                                     1);
    if (words.empty()) throw Error("name the file to write, as in: inarow book connect4.book");
    if (fs::exists(words[0]) &&
        !read_file(words[0], std::size_t{64} << 20U).starts_with("inarow-book")) {
        throw Error(words[0] + " exists and is not a book: give another name");
    }
    const AnyPosition start = read_position(AnyGame(Rules{}), moves, CountFrom::one);
    if (start.over()) throw Error("the game is already over");

    catch_interrupts();
    BookMaker maker(words[0] + ".journal", slow_nodes);
    const auto plies = maker.plies(start, depth);
    std::vector<std::string> lines;
    for (auto ply = plies.rbegin(); ply != plies.rend(); ++ply) {  // deepest first: the rest follow
        ProgressLine progress;
        std::atomic<std::size_t> done = 0;
        run_in_parallel(
            ply->size(),
            [&](std::size_t index) {
                maker.solve((*ply)[index]);
                progress.show(++done, ply->size(),
                              fmt::format("positions at ply {}", (*ply)[index].ply));
            },
            threads);
        if (interrupted()) {
            fmt::print(stderr, "Stopped. Run the same command to resume.\n");
            return cli::Exit::failed_check;
        }
        for (const AnyPosition& position : *ply) {
            if (const auto line = maker.book_line(position)) lines.push_back(*line);
        }
    }
    write_file(words[0], Book::text(lines));
    fmt::print("{} positions written to {}\n", lines.size(), words[0]);
    return cli::Exit::success;
}

}  // namespace inarow::commands
