#include "lessons/lab/grading/grader.hpp"

#include <fmt/format.h>

#include "games/base/fingerprint.hpp"
#include "games/base/parallel.hpp"
#include "games/base/paths.hpp"
#include "games/host/guest.hpp"
#include "games/ui/progress.hpp"
#include "games/ui/style.hpp"
#include "lessons/lab/report/json.hpp"
#include "lessons/lab/submissions/file_tree.hpp"
#include "lessons/lab/submissions/pick.hpp"

namespace inarow::lab {
namespace {

// More than feedback shows, and little enough that a chatty class does not fill the memory.
constexpr std::size_t journalled_print_bytes = 2000;

std::string file_stamp(const fs::path& file) {
    std::error_code absent;
    return fmt::format("{} {}", file.string(),
                       fs::last_write_time(file, absent).time_since_epoch().count());
}

// All that a Report depends on, apart from the student's file.
std::string lesson_fingerprint(const Lesson& lesson, const Conditions& conditions) {
    const Rules& board = conditions.board;
    std::string all = fmt::format(
        "{} {} {} {} {} {} {} {}", board.width, board.height, board.connect, conditions.seed,
        static_cast<int>(conditions.confinement), file_stamp(host::compiler_path()),
        file_stamp(host::runner_path()), file_stamp(install_root() / "bin/inarow-lab"));
    for (const fs::path& folder : {lesson.folder, shared_path("lesson-include")}) {
        all += tree_fingerprint(read_tree(folder));
    }
    return fingerprint({all});
}

std::string journal_line(Report report) {
    for (Fault& fault : report.faults)
        fault.printed = fault.printed.substr(0, journalled_print_bytes);
    return report_json(report).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Status status_of(const Report& report) {
    if (report.passed()) return Status::passed;
    return report.faults[0].id == "compile-error" ? Status::compile_error : Status::failed;
}

Status status_of(Pick::Kind kind) {
    if (kind == Pick::Kind::ambiguous) return Status::ambiguous;
    return kind == Pick::Kind::refused ? Status::refused : Status::missing;
}

}  // namespace

Grader::Grader(Assignment assignment, host::Confinement confinement, const fs::path& journal)
    : assignment_(std::move(assignment)),
      conditions_{assignment_.board, assignment_.seed, confinement, false},
      journal_(journal, "grades") {
    const std::string earlier = journal_.find("assignment").value_or(assignment_.name);
    if (earlier != assignment_.name) {
        throw Error(fmt::format("{} holds the grades for {}: choose another folder for {}",
                                journal.parent_path().string(), earlier, assignment_.name));
    }
    for (const Task& task : assignment_.tasks) {
        judges_.emplace_back(task.lesson);
        fingerprints_.push_back(lesson_fingerprint(task.lesson, conditions_));
        try_lesson(judges_.size() - 1);
    }
    journal_.add("assignment", assignment_.name);
    reused_ = 0;
}

// Where the solution is withheld, the starter at least shows that the lesson compiles.
void Grader::try_lesson(std::size_t task) {
    const Lesson& lesson = assignment_.tasks[task].lesson;
    const bool solved = lesson.has(lesson_file::solution);
    const host::Source source =
        lesson.source(solved ? lesson_file::solution : lesson_file::starter);
    const Mark trial = mark(task, source);
    if (trial.status == Status::passed || (!solved && trial.status == Status::failed)) return;
    throw Error(fmt::format("nobody was graded, because {} itself fails here: {}", source.name,
                            report(trial).faults[0].message));
}

Mark Grader::mark(std::size_t task, const host::Source& source) {
    Mark mark{.report_key = fingerprint({fingerprints_[task], source.name, source.text})};
    if (journal_.find(mark.report_key)) {
        ++reused_;
    } else {
        journal_.add(mark.report_key, journal_line(judges_[task].check(source, conditions_)));
    }
    const Report found = report(mark);
    mark.status = status_of(found);
    mark.score = assignment_.tasks[task].points.times(found.passed() ? 1 : found.score());
    if (!found.passed()) mark.mistake = found.faults[0].id;
    return mark;
}

Mark Grader::mark(std::size_t task, const Submissions& submissions, const Submission& submission) {
    const Lesson& lesson = assignment_.tasks[task].lesson;
    const Pick pick = pick_file(submissions, submission,
                                {lesson.exercise, lesson.name, assignment_.tasks.size() == 1});
    if (pick.kind != Pick::Kind::found) return {.status = status_of(pick.kind), .note = pick.note};
    try {
        // A file may be named after its author, and messages end up on the lecture's screen.
        Mark found = mark(task, host::Source{lesson.exercise, pick.source.text});
        found.note = pick.note;
        return found;
    } catch (const std::exception& error) {  // not journalled, so the next run tries again
        return {.status = Status::error,
                .note = std::string("the checks could not be run: ") + error.what()};
    }
}

std::optional<std::vector<Grade>> Grader::grade(const Submissions& submissions,
                                                std::size_t threads) {
    const std::size_t tasks = assignment_.tasks.size();
    std::vector<Grade> grades;
    grades.reserve(submissions.all().size());
    for (const Submission& submission : submissions.all()) {
        grades.push_back({submission.student, std::vector<Mark>(tasks)});
    }
    const std::size_t total = grades.size() * tasks;
    ProgressLine progress;
    std::atomic<std::size_t> finished = 0;
    const auto work = [&](std::size_t job) {
        grades[job / tasks].marks[job % tasks] =
            mark(job % tasks, submissions, submissions.all()[job / tasks]);
        const std::size_t done = ++finished;
        progress.show(done, total, "files checked");
        if (done % 100 == 0 && !is_terminal(stderr)) {
            fmt::print(stderr, "{} of {} files checked\n", done, total);
        }
    };
    if (!run_in_parallel(total, work, threads)) return std::nullopt;
    return grades;
}

Report Grader::report(const Mark& mark) const {
    const auto line = journal_.find(mark.report_key);
    return line ? report_from_json(parse_json(*line)) : Report{};
}

}  // namespace inarow::lab
