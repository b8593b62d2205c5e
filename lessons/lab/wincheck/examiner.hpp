/// @file
/// Putting trials to a student's `has_won`, at a bounded cost however it fails.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <vector>

#include "games/host/guest.hpp"
#include "lessons/lab/wincheck/trials.hpp"

namespace inarow::lab {

/// What came of one trial.
struct Answer {
    const Trial* trial = nullptr;
    host::Outcome outcome = host::Outcome::skipped;
    bool says_won = false;

    bool given() const { return outcome == host::Outcome::answered; }
    bool right() const { return given() && says_won == trial->wins; }
    bool wrong() const { return given() && says_won != trial->wins; }

    /// Whether it was asked, and crashed or hung in place of answering.
    bool failed() const { return !given() && outcome != host::Outcome::skipped; }
};

/// The answers for one board.
struct Exam {
    Rules rules;
    std::vector<Answer> answers;
    host::Reply failure;  ///< Why the first answer that failed() did.

    bool passed() const;
};

/// Whether a failure takes long to happen, so that it should not be provoked often.
bool is_costly(host::Outcome outcome);

/// Asks a Guest. The first endless loop gets the Guest's full time, which proves it endless. Later
/// calls get little, and after a few more the rest are skipped.
class Examiner {
public:
    Examiner(host::Guest& guest, int function, std::uint64_t seed);
    ~Examiner();
    Examiner(const Examiner&) = delete;
    Examiner& operator=(const Examiner&) = delete;

    /// Asks a board's trials. A death skips the rest of its topic or, if light, of the board.
    Exam examine(const Rules& rules, Depth depth);

    /// Whether every answer on this board is right.
    bool passes(const Rules& rules);

    host::Reply ask(const Scene& scene);

    /// One call in a new process, with what it prints.
    host::Reply ask_afresh(const Scene& scene);

private:
    host::Call call_for(const Scene& scene) const;
    void ask_until_death(std::span<const Trial> trials, Exam& exam);
    void note(host::Outcome outcome);

    host::Guest& guest_;
    int function_;
    std::uint64_t seed_;
    std::chrono::milliseconds full_time_;
    int costly_deaths_ = 0;
};

}  // namespace inarow::lab
