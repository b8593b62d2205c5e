/// @file
/// The one exact search. What it knows about a game's rules comes from a Knowledge policy.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory_resource>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <inarow/solver/score.hpp>
#include <inarow/support/bits.hpp>
#include <inarow/support/cpu.hpp>

namespace inarow::solving {

/// What the search asks about a game. The question is always "is the score at least `beta`?"
///
/// - `expand(node, beta, children, isa)` lists the children that it cannot settle itself. It
///   returns a lower bound of at least `beta` if it has one, else an upper bound on the other
///   moves.
/// - `key`, `rank` (higher is tried sooner) and `child` describe a listed child, by its number.
/// - `is_small(node, beta)` guesses that the proof is short. The children then go in a table that
///   stays in this core's cache, since a trip to main memory costs as much as two nodes.
/// - A `Node` has `left`, the number of moves that the game has room for.
template <typename Policy>
concept Knowledge = requires(const Policy policy, const typename Policy::Node node,
                             typename Policy::Children children, int beta, std::size_t number) {
    { policy.expand(node, beta, children, Baseline{}) } -> std::same_as<int>;
    { policy.key(node, children, number) } -> std::convertible_to<typename Policy::Table::Key>;
    { policy.rank(node, beta, children, number) } -> std::same_as<int>;
    { policy.child(node, children, number) } -> std::same_as<typename Policy::Node>;
    { policy.is_small(node, beta) } -> std::same_as<bool>;
    { Policy::highest_isa } -> std::convertible_to<Isa>;
};

/// The nodes that some thread is inside. Threads on one position put those off, and so share the
/// work (the idea of ABDADA). A collision here changes only the order of moves.
class BusyNodes {
public:
    bool has(Word hash) const { return at(hash).load(std::memory_order_relaxed) == hash; }
    void enter(Word hash) { at(hash).store(hash, std::memory_order_relaxed); }
    void leave(Word hash) { at(hash).store(0, std::memory_order_relaxed); }

private:
    std::atomic<Word>& at(Word hash) const { return hashes_[hash >> 52U]; }
    mutable std::array<std::atomic<Word>, 4096> hashes_{};
};

/// One thread's null-window, fail-soft negamax.
template <Knowledge Policy>
class Search {
public:
    using Node = typename Policy::Node;
    using Table = typename Policy::Table;
    using Key = typename Table::Key;

    /// What the owner answers, every few thousand nodes.
    enum class Order { go_on, share, stop };

    /// `near_bytes` is the size of the table that this search has to itself.
    Search(const Policy& policy, Table& table, BusyNodes& busy, Isa isa, std::size_t near_bytes)
        : policy_(policy),
          table_(table),
          near_table_(policy.key_bits(), std::pmr::new_delete_resource()),
          busy_(busy),
          isa_(isa) {
        near_table_.reset(near_bytes);
    }

    /// A lower bound on the score if that is at least `beta`, else an upper bound below `beta`.
    /// Nothing if `poll` stopped the search.
    std::optional<int> prove(const Node& root, int beta, std::function<Order()> poll) {
        poll_ = std::move(poll);
        unwind_to_ = no_unwind;
        path_.clear();
        check_in();
        int score = 0;
        with_isa<Policy::highest_isa>(isa_, [&](auto isa) { score = call(root, beta, isa); });
        return unwind_to_ == no_unwind ? std::optional(score) : std::nullopt;
    }

    /// The nodes expanded so far.
    std::uint64_t nodes() const { return nodes_; }

private:
    using Children = typename Policy::Children;

    // Each entry is a child's rank, with its number in the low bits.
    using Queue = std::array<int, Children::capacity>;
    static constexpr int number_bits = 10;
    static constexpr std::size_t no_unwind = ~std::size_t{0};

    // A shared node that this thread is inside.
    struct Step {
        Key key;
        int beta;
    };

    // The search recurses through these, so that all of visit() is compiled for one target.
    [[gnu::noinline]] int call(const Node& node, int beta, Baseline isa) {
        return visit(node, beta, isa);
    }
#if defined(__x86_64__)
    [[INAROW_TARGET_AVX2, gnu::flatten, gnu::noinline]] int call(const Node& node, int beta,
                                                                 IsaTag<Isa::avx2> isa) {
        return visit(node, beta, isa);
    }
    [[INAROW_TARGET_AVX512, gnu::flatten, gnu::noinline]] int call(const Node& node, int beta,
                                                                   IsaTag<Isa::avx512> isa) {
        return visit(node, beta, isa);
    }
#endif

    template <Isa Level>
    [[gnu::always_inline]] int visit(const Node& node, int beta, IsaTag<Level> isa) {
        if (++nodes_ % Policy::poll_interval == 0) check_in();
        Children children;
        int best = policy_.expand(node, beta, children, isa);
        if (best >= beta || children.count == 0) return best;
        if (children.forced) {  // no choice to remember, so the tables are left alone
            return std::max(best, -call(policy_.child(node, children, 0), 1 - beta, isa));
        }

        // Ask the table about every child before entering any.
        const bool small = policy_.is_small(node, beta);
        Table& table = small ? near_table_ : table_;
        Queue queue;
        std::size_t count = 0;
        for (std::size_t i = 0; i < children.count; ++i) {
            const Bounds known = -table.find(policy_.key(node, children, i));
            if (known.lower >= beta) return known.lower;
            const bool open = known.upper >= beta;
            best = std::max(best, open ? best : known.upper);
            queue[count] = static_cast<int>(i);
            count += open ? 1 : 0;
        }
        for (std::size_t i = 0; i < count && count > 1; ++i) {
            queue[i] +=
                policy_.rank(node, beta, children, number_of(queue[i])) * (1 << number_bits);
        }

        const bool shared = sharing_ && !small;
        for (std::size_t tried = 0; tried < count; ++tried) {
            int first = queue[tried];
            for (std::size_t i = tried + 1; i < count; ++i) {  // bring the best to the front
                const int other = queue[i];
                queue[i] = std::min(first, other);
                first = std::max(first, other);
            }
            if (shared && tried > 0)
                first = avoid_busy(node, children, first,
                                   {queue.data() + tried + 1, count - tried - 1});
            const Key key = policy_.key(node, children, number_of(first));
            const std::uint64_t before = nodes_;
            std::optional<int> score = shared ? enter_shared(key, 1 - beta) : std::nullopt;
            if (!score) {
                score = call(policy_.child(node, children, number_of(first)), 1 - beta, isa);
                if (shared) score = leave_shared(*score);
                if (unwind_to_ != no_unwind) return 0;
                table.store(key, *score, *score >= 1 - beta, nodes_ - before);
            }
            if (-*score >= beta) return -*score;
            best = std::max(best, -*score);
        }
        return best;
    }

    static constexpr std::size_t number_of(int ranked) {
        return static_cast<std::size_t>(ranked) % (1U << number_bits);
    }

    std::optional<int> settled(const Step& step) const {
        const Bounds known = table_.find(step.key);
        if (known.lower >= step.beta) return known.lower;
        return known.upper < step.beta ? std::optional(known.upper) : std::nullopt;
    }

    // The best child that no thread is inside, if there is one. `first` then takes its place.
    [[gnu::noinline]] int avoid_busy(const Node& node, const Children& children, int first,
                                     std::span<int> rest) const {
        const auto is_busy = [&](int ranked) {
            return busy_.has(table_.hash(policy_.key(node, children, number_of(ranked))));
        };
        if (!is_busy(first)) return first;
        int* free = nullptr;
        for (int& ranked : rest) {
            if ((free == nullptr || ranked > *free) && !is_busy(ranked)) free = &ranked;
        }
        return free == nullptr ? first : std::exchange(*free, first);
    }

    [[gnu::noinline]] std::optional<int> enter_shared(const Key& key, int beta) {
        const Step step{key, beta};
        if (const auto score = settled(step)) return score;
        path_.push_back(step);
        busy_.enter(table_.hash(key));
        return std::nullopt;
    }

    [[gnu::noinline]] int leave_shared(int score) {
        busy_.leave(table_.hash(path_.back().key));
        if (unwind_to_ == path_.size()) {
            unwind_to_ = no_unwind;
            score = unwind_score_;
        }
        path_.pop_back();
        return score;
    }

    // Obeys the owner, and gives up on any node that another thread has finished meanwhile.
    [[gnu::noinline]] void check_in() {
        const Order order = poll_();
        sharing_ = order == Order::share;
        if (order == Order::stop) unwind_to_ = 0;
        for (std::size_t depth = 0; depth < path_.size() && unwind_to_ == no_unwind; ++depth) {
            if (const auto score = settled(path_[depth])) {
                unwind_to_ = depth + 1;
                unwind_score_ = *score;
            }
        }
    }

    Policy policy_;
    Table& table_;
    Table near_table_;
    BusyNodes& busy_;
    Isa isa_;
    std::function<Order()> poll_;
    std::uint64_t nodes_ = 0;
    bool sharing_ = false;
    std::vector<Step> path_;
    std::size_t unwind_to_ =
        no_unwind;  // the length of path_ at which to resume; 0 ends the search
    int unwind_score_ = 0;
};

}  // namespace inarow::solving
