#include "lessons/lab/grading/feedback.hpp"

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "games/catalogue/json.hpp"
#include "lessons/lab/report/render.hpp"

namespace inarow::lab {
namespace {

constexpr std::size_t faults_with_boards = 3;

std::string lesson_feedback(const Feedback& feedback, std::size_t task) {
    const Mark& mark = feedback.grade.marks[task];
    if (mark.report_key.empty()) return printable("Not checked: " + mark.note + ".\n");
    return (mark.note.empty() ? "" : printable("We " + mark.note + ".\n\n")) +
           report_text(feedback.reports[task], {}, faults_with_boards);
}

std::string task_heading(const Task& task) {
    return task.lesson.name + ": " + task.lesson.title;
}

std::string out_of(Points score, Points most) {
    return score.text() + " of " + most.text() + " points";
}

}  // namespace

std::string feedback_text(const Feedback& feedback) {
    const Assignment& assignment = feedback.assignment;
    std::string text = fmt::format("{}\n", printable(feedback.grade.student.name));
    if (assignment.tasks.size() > 1) {
        text += fmt::format("{}: {}\n", assignment.name,
                            out_of(feedback.grade.score(), assignment.points()));
    }
    for (std::size_t task = 0; task < assignment.tasks.size(); ++task) {
        text += fmt::format("\n== {} ==\n{}\n\n{}", task_heading(assignment.tasks[task]),
                            out_of(feedback.grade.marks[task].score, assignment.tasks[task].points),
                            lesson_feedback(feedback, task));
    }
    return text;
}

std::string gradescope_results(const Feedback& feedback) {
    // Gradescope's default format is HTML, which would swallow `vector<int>`.
    Json results{{"score", feedback.grade.score().number()},
                 {"output", out_of(feedback.grade.score(), feedback.assignment.points())},
                 {"output_format", "text"},
                 {"visibility", "visible"},
                 {"tests", Json::array()}};
    for (std::size_t task = 0; task < feedback.grade.marks.size(); ++task) {
        const Mark& mark = feedback.grade.marks[task];
        results["tests"].push_back({{"name", task_heading(feedback.assignment.tasks[task])},
                                    {"number", std::to_string(task + 1)},
                                    {"score", mark.score.number()},
                                    {"max_score", feedback.assignment.tasks[task].points.number()},
                                    {"status", mark.status == Status::passed ? "passed" : "failed"},
                                    {"output", lesson_feedback(feedback, task)},
                                    {"output_format", "text"},
                                    {"visibility", "visible"}});
    }
    return json_text(results);
}

std::string junit_suite(const Feedback& feedback, std::string_view name) {
    std::string cases;
    int failures = 0;
    int errors = 0;
    for (std::size_t task = 0; task < feedback.grade.marks.size(); ++task) {
        const Mark& mark = feedback.grade.marks[task];
        const Task& set = feedback.assignment.tasks[task];
        cases += fmt::format(R"(    <testcase classname="{}" name="{}")", escape_markup(name),
                             escape_markup(set.lesson.name));
        if (mark.status == Status::passed) {
            cases += "/>\n";
            continue;
        }
        const bool checked = !mark.report_key.empty();
        ++(checked ? failures : errors);
        cases += fmt::format(
            ">\n      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n    </testcase>\n",
            checked ? "failure" : "error",
            escape_markup(checked ? mark.mistake : name_of(statuses, mark.status)),
            out_of(mark.score, set.points), escape_markup(lesson_feedback(feedback, task)));
    }
    return fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n{}  </testsuite>\n",
        escape_markup(name), feedback.grade.marks.size(), failures, errors, cases);
}

std::string junit_document(const Assignment& assignment, std::string_view suites) {
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\">\n{}</testsuites>\n",
        escape_markup(assignment.name), suites);
}

}  // namespace inarow::lab
