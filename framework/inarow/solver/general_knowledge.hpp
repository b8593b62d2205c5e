/// @file
/// What the solver knows about any game at all.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include <inarow/game.hpp>
#include <inarow/players/tactics.hpp>
#include <inarow/rules/lines.hpp>
#include <inarow/solver/table.hpp>

namespace inarow::solving {

/// Plays through Game itself, and adds what its rules allow: forced blocks where a line wins, and
/// a count of the lines still open, which orders moves and can prove that a player cannot win.
///
/// A pop-out game has no last move, so it is cut off after `left` moves and scored 0 there. A
/// shortest forced win never repeats a position, so wins and losses are exact all the same.
template <GameType Game>
class GeneralKnowledge {
public:
    using Bits = typename Game::Bits;
    using Table = WideTable<2 * word_count<Bits> + 1>;
    static constexpr Isa highest_isa = Isa::baseline;
    static constexpr std::uint64_t poll_interval = Game::capacity <= 128 ? 32 : 2;

    struct Node {
        PositionOf<Game> position;
        int left;
    };

    struct Children {
        static constexpr auto capacity = static_cast<std::size_t>(Game::capacity) + 1;
        std::array<Move, capacity> moves;
        std::array<int, capacity> worth;  ///< By square.
        std::size_t count;
        bool forced;
    };

    explicit GeneralKnowledge(const Game& game) : game_(game) {
        for (const Line line : all_lines(game)) lines_.push_back(cells_of(game, line));
    }

    static int key_bits() { return 0; }

    std::optional<Node> enter(const PositionOf<Game>& position, int left, Bounds& bounds) const {
        bounds = {-win_score(left, 1), win_score(left, 1)};
        if (winning_move(game_, position)) bounds.lower = bounds.upper;
        return bounds.exact() ? std::nullopt : std::optional(Node{position, left});
    }

    int expand(const Node& node, int beta, Children& children, Baseline /*isa*/) const {
        const auto& [position, left] = node;
        children.count = 0;
        if (winning_move(game_, position)) return win_score(left, 1);
        if (const int ceiling = win_score(left, 2); ceiling < beta) return ceiling;

        const Bits blocks = needed_blocks(game_, position);
        const Prospects prospects = weigh_lines(position, children);
        if (lines_decide(game_) && prospects.own == 0 && beta > 0) return 0;
        // Erdos and Selfridge: blocking the heaviest cell each turn keeps their total from growing
        // to the weight of a whole line. With gravity that cell may be out of reach.
        const bool may_count =
            lines_decide(game_) && !game_.has_gravity() && game_.connect() <= heaviest;
        if (may_count && prospects.theirs < weight(game_.connect()) && beta <= 0) return 0;

        int best = -win_score(left, any(blocks) ? 2 : 1);
        for (const Move move : game_.moves(position)) {
            if (any(blocks) && !has_bit(blocks, move.square)) continue;
            const auto next = after(position, move);
            if (next.winner() != Piece::none) continue;  // our own doing, and the worst there is
            if (next.over() || left == 1) {
                best = std::max(best, 0);
            } else {
                children.moves[children.count++] = move;
            }
        }
        if (may_count && !game_.exact()) drop_idle_moves(children);
        children.forced = children.count == 1;
        return best;
    }

    static bool is_small(const Node& node, int beta) { return node.left - 2 * std::abs(beta) <= 4; }

    typename Table::Key key(const Node& node, const Children& children, std::size_t i) const {
        const Node next = child(node, children, i);
        typename Table::Key key{};
        for (std::size_t word = 0; word < word_count<Bits>; ++word) {
            key[2 * word] = word_of(next.position.mover, word);
            key[2 * word + 1] = word_of(next.position.waiter, word);
        }
        key.back() = static_cast<Word>(next.left);
        return key;
    }

    int rank(const Node& /*node*/, int /*beta*/, const Children& children, std::size_t i) const {
        const Move move = children.moves[i];
        if (move.kind != Move::Kind::place) return 0;
        return game_.misere() ? -children.worth[move.square] : children.worth[move.square];
    }

    Node child(const Node& node, const Children& children, std::size_t i) const {
        return {after(node.position, children.moves[i]), node.left - 1};
    }

private:
    static constexpr int heaviest = 12;  // keeps a rank within the bits that Search gives it

    // The total weight of the lines that each player could still make.
    struct Prospects {
        int own = 0;
        int theirs = 0;
    };

    static int weight(int pieces) { return 1 << std::min(pieces, heaviest); }

    // Asked only where no move wins, so most games need no win check. `left` tells of a full board.
    PositionOf<Game> after(const PositionOf<Game>& position, Move move) const {
        if (!lines_decide(game_)) return game_.play(position, move);
        return {position.waiter, position.mover | bit<Bits>(move.square), position.ply + 1};
    }

    Prospects weigh_lines(const PositionOf<Game>& position, Children& children) const {
        std::fill_n(children.worth.begin(), bits_needed(game_.columns(), game_.rows()), 0);
        Prospects prospects;
        for (const Bits& line : lines_) {
            const Bits own = line & position.mover;
            const Bits theirs = line & position.waiter;
            if (any(own) && any(theirs)) continue;
            const int worth = weight(any(own | theirs) ? count_bits(own | theirs) : 0);
            const int for_us = any(theirs) ? 0 : worth;
            const int for_them = any(own) ? 0 : worth;
            prospects.own += for_us;
            prospects.theirs += for_them;
            for_each_bit(line ^ own ^ theirs, [&](int square) {
                children.worth[static_cast<std::size_t>(square)] += for_us + for_them;
            });
        }
        return prospects;
    }

    // Without gravity, a cell on no open line is never better than any other.
    static void drop_idle_moves(Children& children) {
        Move* const first = children.moves.data();
        const auto useful = [&](Move move) { return children.worth[move.square] > 0; };
        const auto kept =
            static_cast<std::size_t>(std::partition(first, first + children.count, useful) - first);
        children.count = std::min(children.count, std::max<std::size_t>(kept, 1));
    }

    Game game_;
    std::vector<Bits> lines_;
};

}  // namespace inarow::solving
