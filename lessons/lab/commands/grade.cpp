#include <map>

#include <fmt/format.h>

#include "games/base/interrupt.hpp"
#include "games/base/text.hpp"
#include "lessons/lab/assign/course_file.hpp"
#include "lessons/lab/commands/instructor.hpp"
#include "lessons/lab/grading/gradebook.hpp"
#include "lessons/lab/grading/outputs.hpp"

namespace inarow::lab::commands {
namespace {

struct GradeRequest {
    std::string submissions;
    std::string out;
    std::string course;
    std::string gradebook;
    std::string lesson;
    std::string stage;
    GradebookColumns columns;
    std::size_t threads = 0;
    bool one_student = false;
    bool as_nobody = false;
    bool unconfined = false;
};

GradeRequest parse_grade_request(cli::Options& options) {
    GradeRequest request;
    options.text("lesson", "NAME", request.lesson, "grade one lesson, by its name or its folder");
    options.text("stage", "NAME", request.stage, "grade one stage of the course");
    options.text("course", "FILE", request.course,
                 "the course file, for its points, board and seed");
    options.text("out", "DIR", request.out,
                 "the folder for the results; use it again to resume or regrade");
    options.text("gradebook", "FILE", request.gradebook,
                 "a Canvas export or Moodle worksheet to fill in");
    options.text("grade-column", "NAME", request.columns.grade,
                 "its column for the score: in Canvas, the assignment's title");
    options.text("id-column", "NAME", request.columns.id, "its column that identifies a student");
    options.text("max-column", "NAME", request.columns.maximum,
                 "Moodle's column for the maximum grade");
    options.text("feedback-column", "NAME", request.columns.feedback,
                 "Moodle's column for comments");
    options.threads(request.threads);
    options.flag("one-student", request.one_student,
                 "the folder is one student's; exit with 1 unless it passes");
    options.flag("as-nobody", request.as_nobody,
                 "with --one-student, as root in a container: run the code as the user nobody, "
                 "without bubblewrap");
    options.flag("unconfined", request.unconfined, "run the code with all your own rights");
    const auto words =
        options.parse({"SUBMISSIONS (--lesson NAME | --course FILE --stage NAME) --out DIR",
                       "inarow-lab grade submissions/ --lesson 08-any-size --out graded\n"
                       "inarow-lab grade submissions.zip --course course.toml --stage game "
                       "--gradebook export.csv --out graded",
                       "SUBMISSIONS is a folder with a folder for each student, or the zip from "
                       "Canvas or Moodle."},
                      1);
    if (words.empty()) throw Error("name the folder or zip that holds the submissions");
    if (request.out.empty()) throw Error("say where to put the results, as in --out graded");
    request.submissions = words[0];
    if (!request.one_student && is_within(request.out, request.submissions)) {
        throw Error("keep --out outside the submissions, where it would be taken for a student");
    }
    return request;
}

Assignment chosen_assignment(const GradeRequest& request) {
    if (!request.lesson.empty() && !request.stage.empty())
        throw Error("give --lesson or --stage, not both");
    if (request.course.empty()) {
        if (request.lesson.empty()) {
            throw Error("say what to grade: --lesson NAME, or --course FILE --stage NAME");
        }
        const Lesson lesson = lesson_at_or_named(request.lesson);
        return {lesson.name, {{lesson}}};
    }
    const CourseFile course = CourseFile::read(request.course);
    if (!request.lesson.empty()) return course.lesson(request.lesson);
    if (!request.stage.empty()) return row_named(course.stages, request.stage, "stage");
    if (course.stages.size() > 1)
        throw Error("say which part of the course to grade, with --stage or --lesson");
    return course.stages[0];
}

host::Confinement chosen_confinement(const GradeRequest& request) {
    if (request.as_nobody && (request.unconfined || !request.one_student)) {
        throw Error(
            "--as-nobody does not hide students from each other, so it needs "
            "--one-student, and it cannot go with --unconfined");
    }
    if (request.unconfined) return host::Confinement::none;
    return request.as_nobody ? host::Confinement::other_user : host::Confinement::bubblewrap;
}

Submissions read_submissions(const GradeRequest& request) {
    if (!request.one_student) return Submissions(request.submissions);
    return {request.submissions,
            {fs::weakly_canonical(fs::absolute(request.submissions)).filename()}};
}

// Before any grading, so that a wrong file or column costs no time.
std::optional<Gradebook> open_gradebook(const GradeRequest& request, const Assignment& assignment,
                                        const Submissions& submissions) {
    if (request.gradebook.empty()) return std::nullopt;
    Gradebook gradebook(request.gradebook, request.columns, assignment);
    const auto listed = [&](const Submission& one) { return gradebook.lists(one.student); };
    if (std::ranges::any_of(submissions.all(), listed)) return gradebook;
    throw Error(fmt::format(
        "{} has none of these students. They are matched by the id in a download's file names, or "
        "by a folder's name; --id-column names the column that holds those",
        request.gradebook));
}

void print_summary(const Grader& grader, const std::vector<Grade>& grades, const fs::path& out) {
    std::map<Status, int> counts;
    for (const Grade& grade : grades) ++counts[grade.status()];
    fmt::print("Graded {} for {}, out of {}:\n", counted(std::ssize(grades), "student"),
               printable(grader.assignment().name), grader.assignment().points().text());
    for (const auto& [status, count] : counts)
        fmt::print("{:>6} {}\n", count, name_of(statuses, status));
    if (grader.reused() > 0) {
        fmt::print("{} had been checked already.\n",
                   counted(static_cast<std::int64_t>(grader.reused()), "file"));
    }
    for (bool first = true; const Grade& grade : grades) {
        if (!needs_a_person(grade.status())) continue;
        if (std::exchange(first, false)) fmt::print("\nLook at these yourself:\n");
        fmt::print("  {}\n",
                   printable(grade.student.label() + ": " + notes_of(grade, grader.assignment())));
    }
    fmt::print("\nIn {}: grades.csv, report.html, feedback/, gradescope/ and junit.xml\n",
               printable(out.string()));
}

void save_gradebook(const Gradebook& gradebook, const std::vector<Grade>& grades,
                    const fs::path& out) {
    const FilledGradebook filled = gradebook.fill(grades);
    const fs::path file =
        out / (gradebook.platform() == Platform::canvas ? "canvas.csv" : "moodle.csv");
    replace_sheet(file, filled.text);
    fmt::print("\nImport {}, which has {} for {}.\n", printable(file.string()),
               counted(static_cast<std::int64_t>(filled.filled), "score"),
               printable(filled.column));
    for (const std::string& remark : filled.remarks) fmt::print("  {}.\n", remark);
}

}  // namespace

cli::Exit grade(cli::Options& options) {
    const GradeRequest request = parse_grade_request(options);
    const Assignment assignment = chosen_assignment(request);
    const host::Confinement confinement = chosen_confinement(request);
    const Submissions submissions = read_submissions(request);
    const auto gradebook = open_gradebook(request, assignment, submissions);
    for (const std::string& stray : submissions.strays()) {
        fmt::print(stderr, "Passed over {}, which is no student's.\n", printable(stray));
    }
    host::require_confinement(confinement);

    catch_interrupts();
    Grader grader(assignment, confinement, fs::path(request.out) / "journal");
    const auto grades = grader.grade(submissions, request.threads);
    if (!grades) throw Error("stopped. The same command will carry on from here");

    write_feedback(grader, *grades, request.out);
    const std::vector<std::string> changes = write_grades(assignment, *grades, request.out);
    print_summary(grader, *grades, request.out);
    if (!changes.empty()) fmt::print("\nScores that changed since the last run:\n");
    for (const std::string& change : changes) fmt::print("  {}\n", change);
    if (gradebook) save_gradebook(*gradebook, *grades, request.out);

    const auto has = [&](Status status) {
        return std::ranges::count(*grades, status, &Grade::status) > 0;
    };
    if (has(Status::error))
        throw Error("some checks could not be run. The same command will try them again");
    return request.one_student && !has(Status::passed) ? cli::Exit::failed_check
                                                       : cli::Exit::success;
}

}  // namespace inarow::lab::commands
