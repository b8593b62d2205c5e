/// @file
/// The solver's tuned path: flat boards with gravity, of up to 128 bits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <type_traits>

#include <inarow/game.hpp>
#include <inarow/solver/gravity_rules.hpp>
#include <inarow/solver/move_order.hpp>
#include <inarow/solver/search.hpp>
#include <inarow/solver/table.hpp>

namespace inarow::solving {

/// Examines all of a node's children at once, one in each lane.
template <GameType Game>
class GravityKnowledge {
public:
    using Bits = typename Game::Bits;
    using Table = std::conditional_t<word_count<Bits> == 1, WordTable, WideTable<2>>;
    static constexpr Isa highest_isa = word_count<Bits> == 1 ? Isa::avx512 : Isa::avx2;
    static constexpr std::uint64_t poll_interval = 1024;

    using Node = GravityNode<Bits>;

    /// What expand() found for each move, from left to right.
    struct Children {
        static constexpr std::size_t capacity = 32;
        using Each = std::array<Bits, capacity>;
        alignas(64) Each moves;
        Each threats;
        Each replies;
        Each dangers;
        Each sure;
        Each keys;
        std::size_t count;
        bool forced;
    };

    explicit GravityKnowledge(const Game& game, const OrderingWeights& weights = tuned_weights)
        : rules_(game), order_(game, weights) {}

    int key_bits() const { return bits_needed(shape().columns(), shape().rows()); }

    /// The node for an unfinished position, or nothing after setting `bounds` to its exact score.
    std::optional<Node> enter(const PositionOf<Game>& position, int left, Bounds& bounds) const {
        const Bits occupied = position.occupied();
        Node node{.own = position.mover,
                  .occupied = occupied,
                  .moves = {},
                  .own_threats = rules_.threats(position.mover) & ~occupied,
                  .their_threats = rules_.threats(position.waiter) & ~occupied,
                  .last_move = {},
                  .own_lines = {},
                  .their_lines = {},
                  .left = left};
        for_each_bit(position.mover, [&](int square) { order_.add(node.own_lines, square); });
        for_each_bit(position.waiter, [&](int square) { order_.add(node.their_lines, square); });
        node.moves = rules_.safe_moves(occupied, node.their_threats);
        if (any(node.own_threats & rules_.playable(occupied))) {
            bounds = {win_score(left, 1), win_score(left, 1)};
        } else if (!any(node.moves)) {
            bounds = {-win_score(left, 2), -win_score(left, 2)};
        } else {
            bounds = {-win_score(left, 4), win_score(left, 3)};
        }
        return bounds.exact() ? std::nullopt : std::optional(node);
    }

    template <Isa Level>
    [[gnu::always_inline]] int expand(const Node& node, int beta, Children& children,
                                      IsaTag<Level> /*isa*/) const {
        constexpr std::size_t lanes = word_count<Bits> != 1 || Level == Isa::baseline ? 1
                                      : Level == Isa::avx2                            ? 4
                                                                                      : 8;
        using Lanes = std::conditional_t<lanes == 1, Bits,
                                         std::conditional_t<lanes == 4, FourWords, EightWords>>;
        if (node.left <= 2) return 0;
        if (const int floor = -win_score(node.left, 4); floor >= beta) return floor;
        children.count = static_cast<std::size_t>(count_bits(node.moves));
        children.forced = children.count == 1;
        bool promising = false;
        Bits moves = node.moves;
        std::size_t first = 0;
        do {
            promising |= examine(node, take_lanes<Lanes>(moves), children, first);
            first += lanes;
        } while (any(moves));
        if (promising) {
            for (std::size_t i = 0; i < children.count; ++i) {
                if (!any(children.replies[i])) return win_score(node.left, 3);
                if (any(children.dangers[i])) continue;
                const int sure = followed_score(node, children, i);
                if (sure >= beta) return sure;
            }
        }
        if (const int ceiling = win_score(node.left, 5); ceiling < beta) {
            children.count = 0;
            return ceiling;
        }
        return -win_score(node.left, 4);
    }

    static bool is_small(const Node& node, int beta) { return node.left - std::abs(beta) <= 18; }

    typename Table::Key key(const Node& /*node*/, const Children& children, std::size_t i) const {
        const Bits key = children.keys[i];
        if constexpr (word_count<Bits> == 1) {
            return key;
        } else {
            return {word_of(key, 0), word_of(key, 1)};
        }
    }

    [[gnu::always_inline]] int rank(const Node& node, int beta, const Children& children,
                                    std::size_t i) const {
        return order_.rank(rules_, node, beta, children.moves[i], children.threats[i],
                           children.dangers[i]);
    }

    [[gnu::always_inline]] Node child(const Node& node, const Children& children,
                                      std::size_t i) const {
        const Bits move = children.moves[i];
        Node next{.own = node.own ^ node.occupied,
                  .occupied = node.occupied | move,
                  .moves = children.replies[i],
                  .own_threats = node.their_threats & ~move,
                  .their_threats = children.threats[i],
                  .last_move = move,
                  .own_lines = node.their_lines,
                  .their_lines = node.own_lines,
                  .left = node.left - 1};
        order_.add(next.their_lines, lowest_bit(move));
        return next;
    }

private:
    const typename Game::Shape& shape() const { return rules_.shape(); }

    // Fills in the children from `first` on. Returns whether any of them may settle the node.
    template <LanesOf<Bits> Lanes>
    INAROW_LANEWISE bool examine(const Node& node, const Lanes& move, Children& children,
                                 std::size_t first) const {
        const Lanes own = move | node.own;
        const Lanes occupied = move | node.occupied;
        const Lanes threats = rules_.threats(own) & ~occupied;
        const Lanes replies = rules_.safe_moves(occupied, threats);
        const auto [dangers, sure] = rules_.follow_up(own, occupied, threats, node.left % 2 == 0);
        // Adding the occupied cells to one player's marks the height of each column as well.
        Lanes key = own + occupied;
        if (3 * node.left >
            2 * shape().columns() * shape().rows()) {  // mirror images rarely meet later
            const Lanes mirrored = rules_.mirror(key);
            key = key < mirrored ? key : mirrored;
        }
        std::memcpy(&children.threats[first], &threats, sizeof move);
        std::memcpy(&children.replies[first], &replies, sizeof move);
        std::memcpy(&children.dangers[first], &dangers, sizeof move);
        std::memcpy(&children.sure[first], &sure, sizeof move);
        std::memcpy(&children.keys[first], &key, sizeof move);
        std::memcpy(&children.moves[first], &move, sizeof move);
        return any_lane((if_zero(replies) | if_zero(dangers)) & move);
    }

    // The least that the mover scores by this move and then following up.
    int followed_score(const Node& node, const Children& children, std::size_t i) const {
        const Bits move = children.moves[i];
        const Bits sure = children.sure[i];
        const Bits wins = sure & children.threats[i];
        if (any(wins)) {
            // The leader holds out longest by filling all that lies below those threats, but can
            // play directly under only one of them.
            const Bits reach = rules_.below(wins);
            const int columns = count_bits(reach << 1 & wins);
            return win_score(node.left, count_bits(reach & ~node.occupied) - (columns - 1) + 1);
        }
        return rules_.has_line(node.own | move | sure) ? 1 : 0;
    }

    GravityRules<typename Game::Shape> rules_;
    MoveOrder<typename Game::Shape> order_;
};

}  // namespace inarow::solving
