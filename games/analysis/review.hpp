/// @file
/// After a game: where was it thrown away?
#pragma once

#include <optional>
#include <string>

#include "games/engine/any.hpp"
#include "games/ui/style.hpp"

namespace inarow {

/// A move after which its player could no longer get the result that was there before.
struct Slip {
    std::size_t index = 0;  ///< In the record's moves.
    int before = 0;         ///< 1 for a win, 0 for a draw.
    int after = 0;          ///< 0 for a draw, -1 for a loss.
    Move better{};
};

/// The last slip by a player who did not win. It works back from the end, and gives up at the first
/// position that takes more than a moment to solve.
std::optional<Slip> find_slip(const AnyRecord& record);

/// That slip in words, with the board, or nothing.
std::string review(const AnyRecord& record, const Style& style);

}  // namespace inarow
