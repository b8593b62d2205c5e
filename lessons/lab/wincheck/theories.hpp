/// @file
/// The known ways of seeing a line where there is none, each as a model that predicts answers.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lessons/lab/wincheck/scene.hpp"

namespace inarow::lab {

/// Whether faulty code would see a line through `anchor`. It adds the cells counted to `seen`.
using Illusion = std::function<bool(const Scene& scene, Cell anchor, Cells& seen)>;

/// One form of a mistake, such as "in horizontal lines". Code may have any of a theory's forms.
struct Form {
    /// Through the last move, this fools the code whether it scans the board or counts outwards.
    Illusion certain;
    /// Anywhere on the board, this may fool it.
    Illusion possible;
    std::optional<Direction> direction;
};

/// One mistake.
struct Theory {
    std::string id;
    std::string message;
    std::vector<Form> forms;

    /// How often a form's certain cases must fool the code. It is lower for a mistake whose cases
    /// are too rare to match by chance, and whose details vary.
    double least_share = 0.9;
};

/// The theories for a board. Of two that fit equally well, the earlier is likelier.
std::vector<Theory> false_alarm_theories(const Rules& rules);

}  // namespace inarow::lab
