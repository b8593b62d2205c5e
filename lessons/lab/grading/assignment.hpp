/// @file
/// What a class is graded on.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lessons/lab/course/lesson.hpp"

namespace inarow::lab {

/// Points in hundredths, so that a total is exactly the sum of the parts that people see.
struct Points {
    std::int64_t hundredths = 0;

    static Points nearest(double points) { return {std::llround(points * 100)}; }

    /// Reads `7.5` or `7,5`.
    static std::optional<Points> parse(std::string_view text);

    double number() const { return static_cast<double>(hundredths) / 100; }

    /// Such as `7` or `7.25`.
    std::string text(char decimal_mark = '.') const;

    /// A share of these points. Less than all of them never rounds up to all of them.
    Points times(double share) const;

    /// This as a share of `most`. Nothing out of nothing is 0.
    double share_of(Points most) const;

    Points& operator+=(Points more) { return *this = {hundredths + more.hundredths}; }
    friend bool operator==(Points, Points) = default;
};

/// What a lesson is worth unless the instructor says otherwise.
inline constexpr Points default_points{1000};

/// The most that a lesson may be worth.
inline constexpr int max_lesson_points = 100'000;

/// One lesson, and what it is worth.
struct Task {
    Lesson lesson;
    Points points = default_points;
};

/// A lesson or a stage, with the term's board and the private seed.
struct Assignment {
    std::string name;
    std::vector<Task> tasks;
    Rules board;
    std::uint64_t seed = 1;

    Points points() const;
};

}  // namespace inarow::lab
