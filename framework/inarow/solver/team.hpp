/// @file
/// Threads, and the questions that they put to the search.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <thread>
#include <vector>

#include <inarow/solver/options.hpp>
#include <inarow/solver/search.hpp>

namespace inarow::solving {

/// The next question for a score within `bounds`: is it at least the result?
///
/// A question far from zero is about a short game and so is cheap. Closing in from the far ends
/// finds quick wins at once, and leaves the costly questions until few are needed. On a
/// large board each move deeper costs many times as much, so there the steps are single.
constexpr int next_question(Bounds bounds, bool weak) {
    const auto [lower, upper] = bounds;
    const int far = std::max(upper, -lower);
    const int step = far > 32 ? 0 : far / 3;
    const int beta = upper >= -lower ? upper - step : lower + step + 1;
    if (weak && far <= 8) return upper >= 1 && (lower >= 0 || upper >= -lower) ? 1 : 0;
    return std::clamp(beta, lower + 1, upper);
}

/// Solves a list of positions. Each thread takes the next one; when none is left, it joins a
/// thread that is still at work. All of them share one table, which is kept between lists.
template <Knowledge Policy>
class Team {
public:
    using Node = typename Policy::Node;

    /// Sets the first bounds of position `index`, and returns its node unless they are exact.
    using Enter = std::function<std::optional<Node>(std::size_t index, Bounds& bounds)>;

    /// Takes the results one at a time and in order, on any thread.
    using Deliver = std::function<void(std::size_t index, Bounds bounds)>;

    Team(const Policy& policy, const SolverOptions& options)
        : policy_(policy), options_(options), table_(policy.key_bits(), options.memory) {
        const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
        searches_.resize(options.threads > 0 ? static_cast<std::size_t>(options.threads) : cores);
        table_.reset(table_bytes());
    }

    const Policy& policy() const { return policy_; }

    /// The nodes expanded since this team was made.
    std::uint64_t nodes() const { return nodes_; }

    void solve(std::size_t count, const Enter& enter, const SolveRequest& request,
               const Deliver& deliver) {
        Run run{count, enter, request, deliver};
        work(run, 0);
        for (std::thread& helper : run.helpers) helper.join();
        if (run.error) std::rethrow_exception(run.error);
    }

private:
    using Clock = std::chrono::steady_clock;
    using Order = typename Search<Policy>::Order;

    // An easy position is solved before a thread could start, or a large table be cleared.
    static constexpr std::uint64_t nodes_before_helpers = 2048;
    static constexpr int last_stage = 2;

    struct Job {
        std::size_t index = 0;
        std::optional<Node> node;
        std::atomic<int> lower = 0;
        std::atomic<int> upper = 0;
        std::atomic<int> workers = 0;
        std::atomic<bool> done = false;
        Clock::time_point deadline = Clock::time_point::max();

        Bounds bounds() const { return {lower, upper}; }
    };

    struct Run {
        std::size_t count;
        const Enter& enter;
        const SolveRequest& request;
        const Deliver& deliver;
        std::mutex mutex{};                       // guards the next three, and each job's bounds
        std::deque<std::shared_ptr<Job>> jobs{};  // begun and not yet delivered
        std::size_t begun = 0;
        std::exception_ptr error{};
        std::atomic<bool> stopped = false;
        std::vector<std::thread> helpers{};  // the first thread's alone
        std::uint64_t first_thread_nodes = 0;
    };

    // Small enough for a core's own cache.
    std::size_t near_bytes() const {
        return std::min(std::size_t{256} << 10U, options_.memory_bytes / 8 / searches_.size());
    }

    std::size_t table_bytes() const {
        const std::size_t near =
            std::min(searches_.size() * (std::size_t{2} << 20U), options_.memory_bytes / 2);
        const std::size_t all = options_.memory_bytes - near;
        if (stage_ == last_stage) return all;
        return std::min(all, std::size_t{stage_ == 0 ? 128U : 4096U} << 10U);
    }

    // About one node in ten goes in the shared table, and takes some eight bytes there.
    bool outgrown() const { return stage_ < last_stage && nodes_ > table_bytes() / 2; }

    // Every search stops at its next poll, and starts again on the larger, empty table.
    void grow() {
        const std::unique_lock alone(table_mutex_);
        if (!outgrown()) return;
        ++stage_;
        table_.reset(table_bytes());
    }

    void work(Run& run, std::size_t thread) {
        try {
            while (const auto job = take_job(run)) {
                pursue(run, *job, thread);
                finish(run, *job);
            }
        } catch (...) {
            const std::scoped_lock lock(run.mutex);
            run.error = std::current_exception();
            run.stopped = true;
        }
    }

    static std::shared_ptr<Job> take_job(Run& run) {
        const std::scoped_lock lock(run.mutex);
        std::shared_ptr<Job> job;
        if (run.stopped) return job;
        if (run.begun < run.count) {
            job = run.jobs.emplace_back(std::make_shared<Job>());
            Bounds bounds;
            job->index = run.begun++;
            job->node = run.enter(job->index, bounds);
            job->lower = bounds.lower;
            job->upper = bounds.upper;
            if (run.request.time) job->deadline = Clock::now() + *run.request.time;
        } else {
            for (const auto& other : run.jobs) {
                if (!other->done && (!job || other->workers < job->workers)) job = other;
            }
        }
        if (job) ++job->workers;
        return job;
    }

    static void finish(Run& run, Job& job) {
        const std::scoped_lock lock(run.mutex);
        job.done = true;
        while (!run.jobs.empty() && run.jobs.front()->done && !run.error) {
            const auto first = std::move(run.jobs.front());
            run.jobs.pop_front();
            run.deliver(first->index, first->bounds());
        }
    }

    static std::optional<int> question(const Run& run, const Job& job) {
        const Bounds bounds = job.bounds();
        const SolveRequest& request = run.request;
        if (run.stopped || bounds.exact() || (request.weak && bounds.has_sign()))
            return std::nullopt;
        if (request.time && Clock::now() > job.deadline) return std::nullopt;
        if (!request.at_least) return next_question(bounds, request.weak);
        const bool open = bounds.lower < *request.at_least && *request.at_least <= bounds.upper;
        return open ? request.at_least : std::nullopt;
    }

    void pursue(Run& run, Job& job, std::size_t thread) {
        while (const std::optional<int> beta = question(run, job)) {
            if (outgrown()) grow();
            const std::shared_lock in_use(table_mutex_);
            auto& search = searches_[thread];
            if (!search) {
                search = std::make_unique<Search<Policy>>(
                    policy_, table_, *busy_, std::min(options_.isa, best_isa()), near_bytes());
            }
            std::uint64_t counted = search->nodes();
            const auto count_nodes = [&] {
                const std::uint64_t fresh =
                    search->nodes() - std::exchange(counted, search->nodes());
                nodes_ += fresh;
                if (thread == 0) call_helpers(run, fresh);
            };
            const std::optional<int> score = search->prove(*job.node, *beta, [&] {
                count_nodes();
                return order(run, job, *beta);
            });
            count_nodes();
            if (!score) continue;
            const std::scoped_lock lock(run.mutex);
            if (*score >= *beta) job.lower = std::clamp<int>(*score, job.lower, job.upper);
            if (*score < *beta) job.upper = std::clamp<int>(*score, job.lower, job.upper);
        }
    }

    Order order(Run& run, const Job& job, int beta) const {
        if (run.request.carry_on && !run.request.carry_on({job.index, job.bounds(), nodes_}))
            run.stopped = true;
        if (outgrown() || question(run, job) != beta) return Order::stop;
        return job.workers > 1 ? Order::share : Order::go_on;
    }

    void call_helpers(Run& run, std::uint64_t fresh_nodes) {
        run.first_thread_nodes += fresh_nodes;
        while (run.first_thread_nodes >= nodes_before_helpers &&
               run.helpers.size() + 1 < searches_.size()) {
            run.helpers.emplace_back(
                [this, &run, thread = run.helpers.size() + 1] { work(run, thread); });
        }
    }

    Policy policy_;
    SolverOptions options_;
    typename Policy::Table table_;
    std::shared_mutex table_mutex_;
    std::atomic<int> stage_ = 0;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::unique_ptr<BusyNodes> busy_ = std::make_unique<BusyNodes>();
    std::vector<std::unique_ptr<Search<Policy>>> searches_;
};

}  // namespace inarow::solving
