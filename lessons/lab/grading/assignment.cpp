#include "lessons/lab/grading/assignment.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

namespace inarow::lab {

std::optional<Points> Points::parse(std::string_view text) {
    std::string number(trim(text));
    std::ranges::replace(number, ',', '.');
    char* end = nullptr;
    const double points = std::strtod(number.c_str(), &end);
    if (number.empty() || *end != '\0' || !(std::abs(points) < 1e12)) return std::nullopt;
    return nearest(points);
}

std::string Points::text(char decimal_mark) const {
    std::string digits = fmt::format("{}", number());
    std::ranges::replace(digits, '.', decimal_mark);
    return digits;
}

Points Points::times(double share) const {
    if (share >= 1 || hundredths == 0) return *this;
    return {std::min(nearest(number() * share).hundredths, hundredths - 1)};
}

double Points::share_of(Points most) const {
    return most.hundredths == 0 ? 0 : number() / most.number();
}

Points Assignment::points() const {
    Points total;
    for (const Task& task : tasks) total += task.points;
    return total;
}

}  // namespace inarow::lab
