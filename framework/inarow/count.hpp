/// @file
/// Counting move sequences and positions, the usual proof that rules are right.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <inarow/game.hpp>

namespace inarow {

/// How many sequences of exactly `depth` moves start from `position`. Repetition is ignored.
template <GameType Game>
std::uint64_t count_sequences(const Game& game, const PositionOf<Game>& position, int depth) {
    if (depth <= 0) return 1;
    if (!game.pops() && depth > count_bits(game.all() ^ position.occupied())) return 0;
    if (depth == 1) return static_cast<std::uint64_t>(game.move_count(position));
    std::uint64_t count = 0;
    for (const Move move : game.moves(position)) {
        const auto next = game.play(position, move);
        count += depth == 2 ? static_cast<std::uint64_t>(game.move_count(next))  // spares a call
                            : count_sequences(game, next, depth - 1);
    }
    return count;
}

/// The most memory that one ply of distinct positions may take.
inline constexpr std::size_t max_ply_bytes = std::size_t{1} << 30U;

namespace detail {

// Distinct positions in order of arrival, found again through an open-addressed index. Reading
// that is a trip to main memory, so positions wait in a batch while their slots are fetched.
template <BitSet Bits>
class PositionSet {
public:
    explicit PositionSet(std::size_t most) { positions_.reserve(std::min(most, limit)); }

    void insert(const Position<Bits>& position) {
        const auto hash =
            static_cast<std::uint32_t>(hash_bits(position.mover, hash_bits(position.waiter)));
        __builtin_prefetch(&slots_[home(hash)]);
        waiting_.emplace_back(position, hash);
        if (waiting_.size() == batch) settle();
    }

    std::vector<Position<Bits>> take() && {
        settle();
        return std::move(positions_);
    }

private:
    static constexpr std::size_t batch = 64;
    static constexpr std::size_t limit = max_ply_bytes / sizeof(Position<Bits>);

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = 0;  // 0 for free, else an index into positions_ plus one
    };

    // Slots are in the order of their hashes, so growing reads and writes them in sequence.
    std::size_t home(std::uint32_t hash) const { return hash * Word{slots_.size()} >> 32U; }

    template <std::predicate<const Slot&> Matches>
    Slot& find(std::uint32_t hash, Matches matches) {
        std::size_t at = home(hash);
        while (slots_[at].number != 0 && !matches(slots_[at])) at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    void settle() {
        for (const auto& entry : waiting_) {
            Slot& slot = find(entry.second, [&](const Slot& taken) {
                return taken.hash == entry.second && positions_[taken.number - 1] == entry.first;
            });
            if (slot.number != 0) continue;
            if (positions_.size() == limit) {
                throw Error("there are too many distinct positions: one ply of them passes 1 GB");
            }
            positions_.push_back(entry.first);
            slot = {entry.second, static_cast<std::uint32_t>(positions_.size())};
        }
        waiting_.clear();
        if (4 * positions_.size() > 3 * slots_.size()) grow();
    }

    void grow() {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.number != 0) find(slot.hash, [](const Slot&) { return false; }) = slot;
        }
    }

    std::vector<Position<Bits>> positions_;
    std::vector<Slot> slots_ = std::vector<Slot>(8 * batch);
    std::vector<std::pair<Position<Bits>, std::uint32_t>> waiting_;
};

}  // namespace detail

/// The distinct positions one move after any of `positions`. Throws an Error past max_ply_bytes.
template <GameType Game>
std::vector<PositionOf<Game>> next_ply(const Game& game,
                                       const std::vector<PositionOf<Game>>& positions) {
    std::size_t moves = 0;
    for (const auto& position : positions)
        moves += static_cast<std::size_t>(game.move_count(position));
    detail::PositionSet<typename Game::Bits> next(moves);
    for (const auto& position : positions) {
        for (const Move move : game.moves(position)) next.insert(game.play(position, move));
    }
    return std::move(next).take();
}

/// How many distinct positions lie exactly `depth` moves after `position`.
template <GameType Game>
std::uint64_t count_positions(const Game& game, const PositionOf<Game>& position, int depth) {
    if (!game.pops() && depth > count_bits(game.all() ^ position.occupied())) return 0;
    std::vector<PositionOf<Game>> positions{position};
    for (int ply = 0; ply < depth && !positions.empty(); ++ply) {
        positions = next_ply(game, positions);
    }
    return positions.size();
}

}  // namespace inarow
