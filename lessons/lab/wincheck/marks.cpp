#include "lessons/lab/wincheck/marks.hpp"

#include <algorithm>
#include <array>

namespace inarow::lab {
namespace {

// Wins and other boards are counted apart, so that the commoner kind cannot carry the mark.
class Marking {
public:
    void add(const Answer& answer) {
        Count& count = answer.trial->wins ? wins_ : others_;
        ++count.asked;
        count.right += answer.right() ? 1 : 0;
    }

    bool empty() const { return wins_.asked + others_.asked == 0; }

    double credit() const {
        const double share = wins_.share() * others_.share();
        return share < 1 ? share / 2 : 1;
    }

private:
    struct Count {
        int asked = 0;
        int right = 0;
        double share() const { return asked == 0 ? 1 : static_cast<double>(right) / asked; }
    };

    Count wins_;
    Count others_;
};

struct TopicMarks {
    Topic topic;
    const char* name;
    double weight;
};

constexpr auto topic_marks = std::to_array<TopicMarks>({
    {Topic::horizontal, "horizontal lines", 2},
    {Topic::vertical, "vertical lines", 2},
    {Topic::ascending, "rising diagonals", 2},
    {Topic::descending, "falling diagonals", 2},
    {Topic::long_lines, "long and crossing lines", 1},
    {Topic::near_misses, "near misses", 3},
    {Topic::whole_games, "whole games and full boards", 2},
});

bool gives_both_answers(const Exam& exam) {
    const auto says = [&](bool won) {
        return std::ranges::any_of(exam.answers, [&](const Answer& answer) {
            return answer.given() && answer.says_won == won;
        });
    };
    return says(true) && says(false);
}

}  // namespace

std::vector<CheckResult> mark_exams(std::span<const Exam> exams) {
    const Exam& first = exams.front();
    const bool earns = first.passed() || gives_both_answers(first);
    std::vector<CheckResult> checks;
    double total = 0;
    const auto add = [&](const char* name, double weight, const Marking& marking) {
        if (marking.empty()) return;
        checks.push_back({name, weight, earns ? marking.credit() : 0});
        total += weight;
    };
    for (const TopicMarks& marks : topic_marks) {
        Marking marking;
        for (const Answer& answer : first.answers) {
            if (answer.trial->topic == marks.topic) marking.add(answer);
        }
        add(marks.name, marks.weight, marking);
    }
    Marking sizes;
    Marking placement;
    for (const Exam& exam : exams.subspan(1)) {
        const bool alike = exam.rules.has_gravity() == first.rules.has_gravity();
        for (const Answer& answer : exam.answers) (alike ? sizes : placement).add(answer);
    }
    add("other sizes and connect lengths", 4, sizes);
    add(first.rules.has_gravity() ? "games without gravity" : "games with gravity", 2, placement);
    for (CheckResult& check : checks) check.weight /= total;
    return checks;
}

}  // namespace inarow::lab
