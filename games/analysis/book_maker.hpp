/// @file
/// Solving the positions of an opening book, with a journal so that the work can resume.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <inarow/players/priority.hpp>

#include "games/analysis/book.hpp"
#include "games/base/journal.hpp"

namespace inarow {

/// Makes the lines of a Connect Four book. Threads may share one.
class BookMaker {
public:
    /// A position goes in the book if it takes `slow_nodes` or more.
    BookMaker(const fs::path& journal, std::uint64_t slow_nodes);

    /// The distinct unfinished positions at each ply, mirror images counted once.
    std::vector<std::vector<AnyPosition>> plies(const AnyPosition& start, int depth) const;

    /// Does nothing if the journal has the position. It is quicker once its children are solved.
    void solve(const AnyPosition& position);

    /// The line for a solved position, if it was slow.
    std::optional<std::string> book_line(const AnyPosition& position) const;

private:
    std::optional<Verdict> from_children(const AnyPosition& position) const;

    AnyGame game_{Rules{}};
    PriorityPlayer<AnyGame> priority_{game_};
    Journal journal_;  // each score and, if it was slow, a semicolon and its book line
    std::uint64_t slow_nodes_;
};

}  // namespace inarow
