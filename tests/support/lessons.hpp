// The stock lessons, by name.
#pragma once

#include "lessons/lab/course/lesson.hpp"

namespace inarow::test {

inline lab::Lesson course_lesson(std::string_view name) {
    return lab::Lesson::load(lab::stock_lessons_path() / name);
}

}  // namespace inarow::test
