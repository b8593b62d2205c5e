#include "lessons/lab/grading/marks.hpp"

#include <algorithm>

namespace inarow::lab {

Points Grade::score() const {
    Points total;
    for (const Mark& mark : marks) total += mark.score;
    return total;
}

Status Grade::status() const {
    const auto [best, worst] = std::ranges::minmax_element(marks, {}, &Mark::status);
    const bool partly_missing = worst->status == Status::missing && best->status != Status::missing;
    return partly_missing ? Status::incomplete : worst->status;
}

std::string notes_of(const Grade& grade, const Assignment& assignment) {
    const std::string& first = grade.marks.front().note;
    if (std::ranges::count(grade.marks, first, &Mark::note) == std::ssize(grade.marks))
        return first;
    std::string notes;
    for (std::size_t task = 0; task < grade.marks.size(); ++task) {
        if (grade.marks[task].note.empty()) continue;
        if (!notes.empty()) notes += "; ";
        notes += assignment.tasks[task].lesson.name + ": " + grade.marks[task].note;
    }
    return notes;
}

}  // namespace inarow::lab
