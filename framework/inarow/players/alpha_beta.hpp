/// @file
/// Iterative-deepening alpha-beta, for boards that are too big to solve (lessons 13 and 14).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <tuple>
#include <utility>
#include <vector>

#include <inarow/players/budget.hpp>
#include <inarow/players/line_tally.hpp>
#include <inarow/players/tactics.hpp>

namespace inarow {

/// Puts moves in order of merit. Unlike the solver it guesses, so it may prune and trust a hash.
template <GameType Game>
class AlphaBeta {
public:
    using Position = PositionOf<Game>;

    explicit AlphaBeta(const Game& game) : game_(game), tally_(game), hints_(hint_count) {
        for (int row = 0; row < game.rows(); row += 2) odd_rows_ |= game.bottom() << row;
    }

    /// Sorts `moves`, best first, searching ever deeper until `percent` of the budget has gone.
    /// Returns whether the first move looks like a forced win.
    bool rank(const Position& position, std::vector<Move>& moves, Meter& meter, int percent,
              int deepest) {
        meter_ = &meter;
        percent_ = percent;
        stopped_ = false;
        tally_.follow(position);
        std::stable_sort(moves.begin(), moves.end(), [&](Move a, Move b) {
            return promise(position, a) > promise(position, b);
        });
        if (!game_.misere()) moves.resize(std::min(moves.size(), 3 * widest));
        if (!game_.pops())
            deepest = std::min(deepest, count_bits(game_.all() ^ position.occupied()));
        for (int depth = 1; depth <= deepest; ++depth) {
            int best = -win;
            for (auto move = moves.begin(); move != moves.end(); ++move) {
                const int score = -search(game_.play(position, *move), depth - 1, 1, -win, -best);
                if (stopped_) return best > decided;
                if (score > best) std::rotate(moves.begin(), move, move + 1);
                best = std::max(best, score);
            }
            if (std::abs(best) > decided) return best > 0;
        }
        return false;
    }

private:
    using Bits = typename Game::Bits;

    static constexpr int win = 1 << 28;
    static constexpr int decided = win - 4096;
    static constexpr std::size_t widest = 12;  // only this many of a node's moves are tried
    static constexpr std::size_t hint_count = std::size_t{1} << 14U;

    // What the last visit to a position found.
    struct Hint {
        Word hash = 0;
        int lower = -win;
        int upper = win;
        int depth = 0;
        Move move{};
    };

    int promise(const Position& position, Move move) const {
        if (move.kind != Move::Kind::place) return 0;
        const int gain = tally_.gain(position.to_move(), move.square);
        return game_.misere() ? -gain : gain;
    }

    // With gravity a threat waits to be reached, and X tends to get the odd rows, O the even ones.
    int threat_worth(const Position& position, Piece piece) const {
        const Bits threats =
            Bitboard::completions(game_, position.pieces(piece), game_.all() ^ position.occupied());
        return 120 * count_bits(threats & (piece == Piece::x ? odd_rows_ : ~odd_rows_));
    }

    int evaluate(const Position& position) {
        const Piece piece = position.to_move();
        tally_.follow(position);
        if (game_.misere()) return -tally_.balance(piece);
        if (!game_.has_gravity()) return tally_.balance(piece);
        return tally_.balance(piece) + threat_worth(position, piece) -
               threat_worth(position, opponent(piece));
    }

    // A quicker win scores more, so that a winning player does not dawdle.
    int search(const Position& position, int depth, int ply, int alpha, int beta) {
        stopped_ = stopped_ || meter_->tick(percent_);
        if (stopped_ || position.status == Status::draw) return 0;
        if (position.over()) return position.winner() == position.to_move() ? win - ply : ply - win;
        if (winning_move(game_, position)) return win - ply - 1;
        if (const Bits blocks = needed_blocks(game_, position); any(blocks)) {  // costs no depth
            return -search(game_.play(position, Move::place(lowest_bit(blocks))), depth, ply + 1,
                           -beta, -alpha);
        }
        if (depth == 0) return evaluate(position);

        const Word hash = hash_bits(
            position.mover, hash_bits(position.waiter, static_cast<Word>(position.ply % 2)));
        Hint hint = hints_[hash % hint_count];
        if (hint.hash != hash) hint = {};
        if (hint.depth >= depth && hint.lower >= beta) return hint.lower;
        if (hint.depth >= depth && hint.upper <= alpha) return hint.upper;

        int best = -win;
        for (const Move move : candidates(position, hint)) {
            const int score = -search(game_.play(position, move), depth - 1, ply + 1, -beta,
                                      -std::max(alpha, best));
            if (stopped_) return 0;
            if (score > best) hint.move = move;
            best = std::max(best, score);
            if (best >= beta) break;
        }
        const bool keep = std::abs(best) < decided;  // a win's score depends on the path to it
        hints_[hash % hint_count] = {hash, keep && best > alpha ? best : -win,
                                     keep && best < beta ? best : win, depth, hint.move};
        return best;
    }

    MoveList<widest> candidates(const Position& position, const Hint& hint) {
        tally_.follow(position);
        scored_.clear();
        for (const Move move : game_.moves(position)) {
            scored_.emplace_back(
                hint.depth > 0 && move == hint.move ? win : promise(position, move), move);
        }
        const auto last =
            scored_.begin() + static_cast<std::ptrdiff_t>(std::min(scored_.size(), widest));
        std::partial_sort(scored_.begin(), last, scored_.end(), [](const auto& a, const auto& b) {
            return std::tie(a.first, a.second.square, a.second.kind) >
                   std::tie(b.first, b.second.square, b.second.kind);
        });
        MoveList<widest> moves;
        std::for_each(scored_.begin(), last,
                      [&](const auto& scored) { moves.push_back(scored.second); });
        return moves;
    }

    Game game_;
    LineTally<Game> tally_;
    Bits odd_rows_{};
    std::vector<Hint> hints_;
    std::vector<std::pair<int, Move>> scored_;
    Meter* meter_ = nullptr;
    int percent_ = 100;
    bool stopped_ = false;
};

}  // namespace inarow
