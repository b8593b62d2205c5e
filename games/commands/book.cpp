#include <atomic>

#include <fmt/format.h>

#include "games/analysis/book_maker.hpp"
#include "games/base/interrupt.hpp"
#include "games/base/parallel.hpp"
#include "games/commands/commands.hpp"
#include "games/engine/solving.hpp"
#include "games/ui/progress.hpp"

namespace inarow::commands {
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
    options.threads(threads);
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
