/// @file
/// What checking a student's file finds, whether it is a win check or any other exercise.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <inarow/rules/rules.hpp>

#include "games/ui/picture.hpp"

namespace inarow::lab {

/// A legal game that shows a fault, which `inarow show` replays.
struct ShownGame {
    Rules rules;
    std::string moves;
};

/// One mistake.
struct Fault {
    std::string id;       ///< Such as `missed-edge`.
    std::string message;  ///< The likely cause, in a beginner's words.
    std::optional<ShownGame> game;
    std::optional<Picture> picture;  ///< The board that the student's code was given.
    std::string question;            ///< The call that was made, such as `has_won(grid, X)`.
    std::string expected;
    std::string actual;
    std::string printed;  ///< What the student's code printed in that call.
};

/// One weighted part of an exercise.
struct CheckResult {
    std::string name;
    double weight = 1;
    double credit = 0;  ///< From 0 to 1.

    bool passed() const { return credit >= 1; }
};

/// The verdict on one file.
struct Report {
    std::vector<CheckResult> checks;
    std::vector<Fault> faults;       ///< The most likely cause first. Empty for a pass.
    std::vector<std::string> notes;  ///< Shown whether or not the file passes.

    bool passed() const { return faults.empty(); }

    /// The share of the marks earned, from 0 to 1.
    double score() const {
        double earned = 0;
        double possible = 0;
        for (const CheckResult& check : checks) {
            earned += check.weight * check.credit;
            possible += check.weight;
        }
        return possible > 0 ? earned / possible : 0;
    }
};

}  // namespace inarow::lab
