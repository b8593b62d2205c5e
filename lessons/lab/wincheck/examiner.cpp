#include "lessons/lab/wincheck/examiner.hpp"

#include <algorithm>

namespace inarow::lab {
namespace {

using host::Outcome;

// After one hang of 0.8 s, these keep the whole cost near one second.
constexpr std::chrono::milliseconds short_call_time{20};
constexpr int most_costly_deaths = 8;

}  // namespace

bool Exam::passed() const {
    return std::ranges::all_of(answers, &Answer::right);
}

bool is_costly(Outcome outcome) {
    return outcome == Outcome::hang || outcome == Outcome::flood ||
           outcome == Outcome::out_of_memory || outcome == Outcome::out_of_time;
}

Examiner::Examiner(host::Guest& guest, int function, std::uint64_t seed)
    : guest_(guest), function_(function), seed_(seed), full_time_(guest.call_time()) {}

Examiner::~Examiner() {
    guest_.set_call_time(full_time_);
}

host::Call Examiner::call_for(const Scene& scene) const {
    return {.function = function_, .piece = scene.piece, .cell = scene.last, .grid = scene.grid};
}

void Examiner::note(Outcome outcome) {
    if (!is_costly(outcome)) return;
    ++costly_deaths_;
    guest_.set_call_time(short_call_time);
}

void Examiner::ask_until_death(std::span<const Trial> trials, Exam& exam) {
    std::vector<host::Call> calls;
    for (bool alive = costly_deaths_ < most_costly_deaths; alive && !trials.empty();) {
        calls.clear();
        const auto batch = trials.first(std::min(trials.size(), host::Exchange::batch_size));
        for (const Trial& trial : batch) calls.push_back(call_for(Scene(exam.rules, trial.moves)));
        for (const host::Reply& reply : guest_.ask(calls)) {
            exam.answers.push_back({trials.data(), reply.outcome, reply.numbers[0] != 0});
            trials = trials.subspan(1);
            if (!exam.answers.back().failed()) continue;
            if (exam.failure.outcome == Outcome::skipped) exam.failure = reply;
            note(reply.outcome);
            // Code that waits instead of computing is given up on by the clock, which takes
            // seconds.
            if (reply.outcome == Outcome::hang && !reply.detail.empty()) {
                costly_deaths_ = most_costly_deaths;
            }
        }
        alive = guest_.running();
    }
    for (const Trial& trial : trials) exam.answers.push_back({&trial});
}

Exam Examiner::examine(const Rules& rules, Depth depth) {
    Exam exam{rules};
    std::span<const Trial> rest = trials_for(rules, seed_, depth);
    exam.answers.reserve(rest.size());
    while (!rest.empty()) {
        const auto end = depth == Depth::light
                             ? rest.end()
                             : std::ranges::upper_bound(rest, rest[0].topic, {}, &Trial::topic);
        ask_until_death({rest.begin(), end}, exam);
        rest = {end, rest.end()};
    }
    return exam;
}

bool Examiner::passes(const Rules& rules) {
    return examine(rules, Depth::light).passed() && examine(rules, Depth::thorough).passed();
}

host::Reply Examiner::ask(const Scene& scene) {
    if (costly_deaths_ >= most_costly_deaths) return {};
    const host::Call call = call_for(scene);
    host::Reply reply = guest_.ask({&call, 1})[0];
    note(reply.outcome);
    return reply;
}

host::Reply Examiner::ask_afresh(const Scene& scene) {
    guest_.restart();
    return guest_.ask_aloud(call_for(scene));
}

}  // namespace inarow::lab
