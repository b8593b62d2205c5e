#include "lessons/lab/wincheck/finding.hpp"

#include <algorithm>

namespace inarow::lab {
namespace {

Finding unexplained(const Exam& exam) {
    Finding finding{"other"};
    for (const Answer& answer : exam.answers) {
        if (answer.wrong()) finding.trials.push_back(answer.trial);
    }
    const auto missed = std::ranges::count_if(finding.trials, &Trial::wins);
    if (std::ranges::all_of(exam.answers, &Answer::says_won)) {
        finding.message =
            "You answer true on every board, even after the first move. Look for a return true "
            "that does not depend on the cells, such as one after `if (...);`.";
        return finding;
    }
    if (missed == 0) {
        finding.message = "You see a win on some boards that have no line";
    } else if (missed == std::ssize(finding.trials)) {
        finding.message = "You miss the line on some boards";
    } else {
        finding.message = "You miss some lines, and see a win on some boards that have none";
    }
    finding.message +=
        ", in no pattern that this checker knows. Follow your code by hand through this game.";
    return finding;
}

}  // namespace

std::vector<Finding> explain_wrong_answers(const Exam& exam) {
    if (std::ranges::none_of(exam.answers, &Answer::wrong)) return {};
    std::vector<Finding> findings = explain_misses(exam);
    for (Finding& finding : explain_false_alarms(exam)) findings.push_back(std::move(finding));
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding& finding) { return finding.trials.size(); });
    if (findings.empty()) findings.push_back(unexplained(exam));
    return findings;
}

}  // namespace inarow::lab
