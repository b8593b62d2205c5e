/// @file
/// A course as students see it, and the pack that carries it to them.
#pragma once

#include <string>
#include <vector>

#include "lessons/lab/course/lesson.hpp"

namespace inarow::lab {

/// Lessons that are set together.
struct Stage {
    std::string name;
    std::vector<Lesson> lessons;
};

/// Lessons in order, and the term's settings. It has no place for anything private.
struct Course {
    std::string title;
    std::vector<Stage> stages;
    Rules board;
    Offer offer;

    /// The lessons of every stage.
    std::vector<Lesson> lessons() const;
};

/// Every lesson that comes with the program, on 7x6, with hints and solutions.
Course stock_course();

/// Writes `folder/pack.toml` and `folder/lessons/NAME/`, replacing both. Hints and solutions go in
/// only if they are offered. A pack for a later stage should hold the earlier stages too.
void write_pack(const Course& course, const fs::path& folder);

/// The course in a folder that write_pack() made. Throws an Error if it is no pack.
Course read_pack(const fs::path& folder);

}  // namespace inarow::lab
