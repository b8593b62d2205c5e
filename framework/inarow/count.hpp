/// @file
/// Counting move sequences and positions, the usual proof that rules are right.
#pragma once

#include <bit>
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
    if (position.over()) return 0;
    if (!game.pops() && depth > count_bits(game.all() ^ position.occupied())) return 0;
    std::uint64_t count = 0;
    for (const Move move : game.moves(position)) {
        const auto next = game.play(position, move);
        // Nearly all moves are the last of their sequence, so those are counted without playing.
        const bool last = depth == 2 && !game.pops() && !next.over();
        count += last ? static_cast<std::uint64_t>(count_bits(game.open_cells(next)))
                      : count_sequences(game, next, depth - 1);
    }
    return count;
}

/// The most memory that one ply of distinct positions may take.
inline constexpr std::size_t max_ply_bytes = std::size_t{1} << 30U;

namespace detail {

// Distinct positions in order of arrival, found again through an open-addressed index.
template <BitSet Bits>
class PositionSet {
public:
    void insert(const Position<Bits>& position) {
        if (2 * positions_.size() >= slots_.size()) grow();
        std::uint32_t& slot = slot_of(position);
        if (slot != 0) return;
        if ((positions_.size() + 1) * sizeof position > max_ply_bytes) {
            throw Error("there are too many distinct positions: one ply of them passes 1 GB");
        }
        positions_.push_back(position);
        slot = static_cast<std::uint32_t>(positions_.size());
    }

    std::vector<Position<Bits>> take() && { return std::move(positions_); }

private:
    std::uint32_t& slot_of(const Position<Bits>& position) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = hash_bits(position.mover, hash_bits(position.waiter)) & mask;
        while (slots_[at] != 0 && positions_[slots_[at] - 1] != position) at = (at + 1) & mask;
        return slots_[at];
    }

    void grow() {
        slots_.assign(std::bit_ceil(4 * positions_.size() + 4), 0);
        std::uint32_t number = 0;
        for (const auto& position : positions_) slot_of(position) = ++number;
    }

    std::vector<Position<Bits>> positions_;
    std::vector<std::uint32_t> slots_;  // 0 for free, else an index into positions_ plus one
};

}  // namespace detail

/// The distinct positions one move after any of `positions`. Throws an Error past max_ply_bytes.
template <GameType Game>
std::vector<PositionOf<Game>> next_ply(const Game& game,
                                       const std::vector<PositionOf<Game>>& positions) {
    detail::PositionSet<typename Game::Bits> next;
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
