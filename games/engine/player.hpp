/// @file
/// The framework's players behind one interface, for any rules.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "games/engine/any.hpp"

namespace inarow {

/// A move, and anything that its player wants said about it.
struct Choice {
    Move move{};
    std::string note;
};

/// A computer player of one game.
class Player {
public:
    virtual ~Player() = default;

    /// A legal move. The game must not be over.
    virtual Choice choose(const AnyPosition& position) = 0;
};

/// The players that do not search.
enum class SimplePlayer { random, priority, blocker, fork };

std::unique_ptr<Player> make_simple_player(SimplePlayer kind, const Rules& rules,
                                           std::uint64_t seed);

/// forced_result(), in the smallest type that can play `game`.
int look_ahead(const AnyGame& game, const AnyPosition& position, int depth);

}  // namespace inarow
