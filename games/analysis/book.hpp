/// @file
/// The opening book for Connect Four: the positions that are slow to solve, each with its answer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <inarow/players/perfect.hpp>

#include "games/engine/any.hpp"

namespace inarow {

/// Sorted lines of one length, so a look-up needs no parsing. docs/formats.md describes them.
class Book {
public:
    /// A book with no positions.
    Book() = default;

    /// Throws an Error if the text is not a book.
    explicit Book(std::string text);

    /// The book that is installed, if it is for these rules; else an empty one.
    static const Book& installed(const Rules& rules);

    /// The exact score and a best move.
    std::optional<Verdict> find(const AnyPosition& position) const;

    /// A position's name in the book, which its mirror image shares.
    static std::string key(const AnyPosition& position);

    /// The line for a position.
    static std::string line(const AnyPosition& position, const Verdict& verdict);

    /// A book's text from its lines, in any order.
    static std::string text(std::vector<std::string> lines);

private:
    std::string lines_;
};

}  // namespace inarow
