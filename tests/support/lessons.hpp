// The stock lessons' answers.
#pragma once

#include "lessons/lab/course/lesson.hpp"

namespace inarow::test {

inline std::string solution_of(std::string_view lesson) {
    return read_file(lab::stock_lessons_path() / lesson / lab::lesson_file::solution);
}

}  // namespace inarow::test
