#include "lessons/lab/grading/outputs.hpp"

#include <map>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/fingerprint.hpp"
#include "games/base/text.hpp"
#include "lessons/lab/grading/class_report.hpp"
#include "lessons/lab/grading/csv.hpp"
#include "lessons/lab/submissions/archive.hpp"

namespace inarow::lab {
namespace {

constexpr std::size_t longest_file_stem = 120;

std::string safe_stem(std::string_view label) {
    std::string stem = printable(label.substr(0, longest_file_stem));
    const auto unsafe = [](char letter) {
        return std::string_view("/\\:*?\"<>|\n\t").find(letter) != std::string::npos;
    };
    std::ranges::replace_if(stem, unsafe, '_');
    return stem;
}

// A name for each student's files that no classmate shares, even where letter case is ignored.
std::vector<std::string> file_stems(const std::vector<Grade>& grades) {
    std::map<std::string, int> uses;
    for (const Grade& grade : grades) ++uses[lower_case(safe_stem(grade.student.label()))];
    std::vector<std::string> stems;
    for (const Grade& grade : grades) {
        const std::string label = grade.student.label();
        std::string& stem = stems.emplace_back(safe_stem(label));
        if (uses[lower_case(stem)] > 1) stem += '-' + fingerprint({label});
    }
    return stems;
}

CsvTable grades_table(const Assignment& assignment, const std::vector<Grade>& grades) {
    CsvTable table{
        {"student", "id", "score", "max_score", "status", "late", "mistakes", "note", "feedback"}};
    const bool stage = assignment.tasks.size() > 1;
    for (const Task& task : assignment.tasks) {
        if (stage) table.header.push_back(task.lesson.name);
    }
    const std::vector<std::string> stems = file_stems(grades);
    for (const Grade& grade : grades) {
        std::string mistakes;
        for (const Mark& mark : grade.marks) {
            if (!mark.mistake.empty()) mistakes += mark.mistake + ' ';
        }
        CsvRow row{printable(grade.student.name),
                   printable(grade.student.id),
                   grade.score().text(),
                   assignment.points().text(),
                   std::string(name_of(statuses, grade.status())),
                   grade.student.late ? "yes" : "",
                   std::string(trim(mistakes)),
                   printable(notes_of(grade, assignment)),
                   "feedback/" + stems[table.rows.size()] + ".txt"};
        for (const Mark& mark : grade.marks) {
            if (stage) row.push_back(mark.score.text());
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

// The scores in a grades.csv, by the student's name and id.
std::map<std::string, Points> scores_in(const fs::path& file) {
    std::map<std::string, Points> scores;
    const CsvTable table = read_csv(file, {"student"}).value_or(CsvTable{});
    const auto name = table.column("student");
    const auto id = table.column("id");
    const auto score = table.column("score");
    if (!name || !id || !score) throw Error("it has no columns student, id and score");
    for (const CsvRow& row : table.rows) {
        const Student student{inert_cell(row[*name]), row[*id]};
        if (const auto points = Points::parse(row[*score])) scores[student.label()] = *points;
    }
    return scores;
}

std::vector<std::string> changes_between(std::map<std::string, Points> before,
                                         const std::map<std::string, Points>& after) {
    std::vector<std::string> changes;
    for (const auto& [who, score] : after) {
        const auto earlier = before.extract(who);
        if (earlier && earlier.mapped() == score) continue;
        changes.push_back(fmt::format("{}: {} -> {}", printable(who),
                                      earlier ? earlier.mapped().text() : "no submission",
                                      score.text()));
    }
    for (const auto& [who, score] : before) {
        changes.push_back(fmt::format("{}: {} -> no submission", printable(who), score.text()));
    }
    return changes;
}

}  // namespace

void write_feedback(const Grader& grader, const std::vector<Grade>& grades,
                    const fs::path& folder) {
    const std::vector<std::string> stems = file_stems(grades);
    ClassReport report(grader.assignment());
    std::string suites;
    FileTree for_moodle;
    for (std::size_t i = 0; i < grades.size(); ++i) {
        Feedback feedback{grader.assignment(), grades[i], {}};
        for (const Mark& mark : grades[i].marks) feedback.reports.push_back(grader.report(mark));
        const std::string text = feedback_text(feedback);
        write_file(folder / "feedback" / (stems[i] + ".txt"), text);
        write_file(folder / "gradescope" / stems[i] / "results.json", gradescope_results(feedback));
        suites += junit_suite(feedback, stems[i]);
        report.add(feedback);
        const std::string& moodle_folder = grades[i].student.moodle_folder;
        if (!moodle_folder.empty())
            for_moodle[printable(moodle_folder) + "/feedback.txt"] = "\uFEFF" + text;
    }
    write_file(folder / "junit.xml", junit_document(grader.assignment(), suites));
    write_file(folder / "report.html", report.html());
    if (!for_moodle.empty()) write_zip(folder / "moodle-feedback.zip", for_moodle);
}

std::vector<std::string> write_grades(const Assignment& assignment,
                                      const std::vector<Grade>& grades, const fs::path& folder) {
    const fs::path file = folder / "grades.csv";
    std::optional<std::map<std::string, Points>> before;
    std::vector<std::string> changes;
    try {
        if (fs::exists(file)) before = scores_in(file);
    } catch (const Error& error) {
        changes = {std::string("the earlier grades.csv cannot be compared: ") + error.what()};
    }
    replace_sheet(file, csv_text(grades_table(assignment, grades)));
    return before ? changes_between(std::move(*before), scores_in(file)) : changes;
}

void replace_sheet(const fs::path& file, std::string_view text) {
    if (fs::exists(file)) {
        const std::string old = read_file(file, max_csv_bytes);
        const fs::path earlier = file.parent_path() / "earlier" / file.stem();
        int number = 1;
        while (old != text &&
               !write_new_file(fmt::format("{}-{}.csv", earlier.string(), number), old)) {
            ++number;
        }
    }
    write_file(file, text);
}

}  // namespace inarow::lab
