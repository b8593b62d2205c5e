/// @file
/// Monte Carlo tree search.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include <inarow/players/budget.hpp>
#include <inarow/players/sensible.hpp>
#include <inarow/playout.hpp>

namespace inarow {

/// UCT with one random game for each simulation. Proven results are backed up as minimax would.
template <GameType Game>
class MctsPlayer {
public:
    using Position = PositionOf<Game>;

    /// The budget needs a time or a number of nodes, which here are simulations.
    MctsPlayer(const Game& game, const Budget& budget, std::uint64_t seed)
        : game_(game), budget_(budget), random_(seed) {}

    Move choose(const Position& position) {
        const std::vector<Move> moves = sensible_moves(game_, position, random_);
        simulations_ = 0;
        if (moves.size() == 1) return moves[0];
        tree_.assign(1, Node{});
        add_children(0, position, moves);
        Meter meter(budget_);
        with_fast_instructions([&](auto isa) {
            do {
                simulate(position, isa);
            } while (!meter.tick() && tree_[0].proof == Proof::open);
        });
        simulations_ = meter.nodes();
        const auto merit = [](const Node& node) {
            return std::tuple(node.proof == Proof::won, node.proof != Proof::lost, node.visits);
        };
        const std::span<const Node> options = children(0);
        if (tree_[0].proof == Proof::drawn)
            return std::ranges::find(options, Proof::drawn, &Node::proof)->move;
        return std::ranges::max_element(options, {}, merit)->move;
    }

    /// How many simulations the last move took.
    std::uint64_t simulations() const { return simulations_; }

private:
    using Bits = typename Game::Bits;

    // For the player who made the node's move. All but `open` count half-points.
    enum class Proof : std::uint8_t { lost, drawn, won, open };

    struct Node {
        float mean = 1;       // of the results, from 0 to 1
        float spread = 1000;  // 1 / sqrt(visits); huge at first, so that every move gets a try
        std::uint32_t visits = 0;
        std::uint32_t first_child = 0;
        Move move{};
        std::uint16_t child_count = 0;
        Proof proof = Proof::open;
        bool all_moves = true;  // whether the children include every move that could matter
    };

    static constexpr std::size_t most_nodes = std::size_t{1} << 22U;  // 96 MB
    static constexpr std::size_t wide = 32;

    std::span<const Node> children(std::uint32_t node) const {
        return {tree_.data() + tree_[node].first_child, tree_[node].child_count};
    }

    // Among hundreds of moves random games say too little, so only those beside a piece are kept.
    Bits neighbourhood(const Position& position) const {
        Bits near{};
#pragma GCC unroll 1
        for (const Direction direction : line_directions) {
            if (!game_.fits(direction)) continue;
            near |= game_.pull(position.occupied(), direction, 1) |
                    game_.pull(position.occupied(), -direction, 1);
        }
        near &= game_.open_cells(position);
        return any(position.occupied())
                   ? near
                   : bit<Bits>(game_.square_of({game_.rows() / 2, game_.columns() / 2}));
    }

    [[gnu::noinline]] void add_children(std::uint32_t node, const Position& position,
                                        std::span<const Move> moves) {
        const std::size_t first = tree_.size();
        if (moves.size() > wide && !game_.misere() && !game_.has_gravity()) {
            const Bits near = neighbourhood(position);
            for (const Move move : moves) {
                if (has_bit(near, move.square)) tree_.push_back({.move = move});
            }
        }
        tree_[node].all_moves = tree_.size() == first;
        if (tree_[node].all_moves) {
            for (const Move move : moves) tree_.push_back({.move = move});
        }
        tree_[node].first_child = static_cast<std::uint32_t>(first);
        tree_[node].child_count = static_cast<std::uint16_t>(tree_.size() - first);
    }

    [[gnu::noinline]] void expand(std::uint32_t node, Position position) {
        if (winning_move(game_, position)) {
            tree_[node].proof = Proof::lost;
        } else if (const Bits blocks = needed_blocks(game_, position); any(blocks)) {
            const Move block = Move::place(lowest_bit(blocks));
            add_children(node, position, {&block, 1});
        } else {
            const auto moves = game_.moves(position);
            add_children(node, position, {moves.begin(), moves.end()});
        }
    }

    std::uint32_t select(const Node& parent) const {
        // The bits of a float are close to its logarithm, and the same on every machine.
        const auto bits = std::bit_cast<std::int32_t>(static_cast<float>(parent.visits + 2));
        const float reach = std::sqrt(static_cast<float>(bits - (127 << 23)) * (0.5F / (1 << 23)));
        // Positive floats order as their bits do, so the child's number can ride in the low ones.
        std::int32_t best = 0;
        for (std::int32_t number = 0; number < parent.child_count; ++number) {
            const Node& child = tree_[parent.first_child + static_cast<std::uint32_t>(number)];
            best = std::max(
                best,
                (std::bit_cast<std::int32_t>(child.mean + reach * child.spread) & ~1023) | number);
        }
        return parent.first_child + static_cast<std::uint32_t>(best & 1023);
    }

    template <Isa Level>
    void simulate(Position position, IsaTag<Level> isa) {
        path_.clear();
        std::uint32_t node = 0;
        while (tree_[node].child_count > 0 && tree_[node].proof == Proof::open) {
            path_.push_back(node);
            node = select(tree_[node]);
            position = game_.play(position, tree_[node].move, isa);
            if (position.over()) {
                tree_[node].proof = result_for(opponent(position.to_move()), position);
            } else if (tree_[node].child_count == 0 && tree_[node].visits == 1 &&
                       tree_.size() < most_nodes) {
                expand(node, position);
            }
        }
        Proof result = tree_[node].proof;
        bool proven = result != Proof::open;
        if (!proven)
            result = result_for(opponent(position.to_move()),
                                random_game(game_, position, random_, isa));

        float points = static_cast<float>(result) / 2;
        update(tree_[node], points);
        for (auto above = path_.rbegin(); above != path_.rend(); ++above) {
            if (proven) proven = try_to_prove(*above);
            points = 1 - points;
            update(tree_[*above], points);
        }
    }

    static Proof result_for(Piece piece, const Position& end) {
        return static_cast<Proof>(1 + int{end.winner() == piece} -
                                  int{end.winner() == opponent(piece)});
    }

    static void update(Node& node, float points) {
        const float share = 1 / static_cast<float>(++node.visits);
        node.mean += (points - node.mean) * share;
        node.spread = std::sqrt(share);
        if (node.proof == Proof::lost) node.mean = node.spread = 0;
        if (node.proof == Proof::drawn) node.mean = 0.5F;
    }

    [[gnu::noinline]] bool try_to_prove(std::uint32_t node) {
        bool complete = tree_[node].all_moves;
        Proof best = Proof::lost;
        for (const Node& child : children(node)) {
            complete = complete && child.proof != Proof::open;
            if (child.proof != Proof::open) best = std::max(best, child.proof);
        }
        if (!complete && best != Proof::won) return false;
        tree_[node].proof = static_cast<Proof>(2 - static_cast<int>(best));
        return true;
    }

    Game game_;
    Budget budget_;
    Random random_;
    std::vector<Node> tree_;
    std::vector<std::uint32_t> path_;
    std::uint64_t simulations_ = 0;
};

}  // namespace inarow
