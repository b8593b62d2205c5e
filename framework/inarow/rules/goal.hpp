/// @file
/// The goal policies: which runs count as a line, and what a line does.
#pragma once

#include <concepts>

#include <inarow/rules/rules.hpp>

namespace inarow {

/// `misere()` says that a line loses; `exact()` that a run longer than the connect length is none.
template <typename Policy>
concept GoalPolicy = requires(const Policy goal) {
    { goal.misere() } -> std::same_as<bool>;
    { goal.exact() } -> std::same_as<bool>;
};

/// A run of the connect length or more wins.
struct Normal {
    static constexpr bool misere() { return false; }
    static constexpr bool exact() { return false; }
};

/// A run of the connect length or more loses.
struct Misere : Normal {
    static constexpr bool misere() { return true; }
};

/// `Base`, but a run counts only at exactly the connect length. Each direction is judged alone.
template <GoalPolicy Base = Normal>
struct Exact : Base {
    static constexpr bool exact() { return true; }
};

/// A goal chosen at run time.
class AnyGoal {
public:
    constexpr explicit AnyGoal(const Rules& rules) : misere_(rules.misere), exact_(rules.exact) {}
    constexpr bool misere() const { return misere_; }
    constexpr bool exact() const { return exact_; }

private:
    bool misere_;
    bool exact_;
};

}  // namespace inarow
