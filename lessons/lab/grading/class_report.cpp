#include "lessons/lab/grading/class_report.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "games/base/fingerprint.hpp"
#include "games/base/text.hpp"
#include "lessons/lab/grading/page.hpp"
#include "lessons/lab/report/render.hpp"

namespace inarow::lab {
namespace {

constexpr std::size_t mistakes_shown = 8;

std::string students_text(std::size_t count) {
    return counted(static_cast<std::int64_t>(count), "student");
}

std::size_t percent_of(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : (200 * part + whole) / (2 * whole);
}

void tally_report(ClassReport::Tally& tally, const Report& report) {
    ++tally.checked;
    for (const CheckResult& check : report.checks) {
        auto row = std::ranges::find(tally.passes, check.name,
                                     &std::pair<std::string, std::size_t>::first);
        if (row == tally.passes.end()) row = tally.passes.emplace(row, check.name, 0);
        if (check.passed()) ++row->second;
    }
    if (report.passed()) return;
    const Fault& fault = report.faults[0];
    ClassReport::Mistake& mistake = tally.mistakes[fault.id];
    ++mistake.students;
    if (const std::size_t told = ++mistake.messages[fingerprint({fault.message})];
        told > mistake.example_students) {
        mistake.example_students = told;
        mistake.example = fault;
    }
}

std::string figures_html(std::vector<Points> scores, Points most,
                         const std::map<Status, std::size_t>& counts) {
    std::ranges::sort(scores, {}, &Points::hundredths);
    Points total;
    for (const Points score : scores) total += score;
    const double median =
        (scores[(scores.size() - 1) / 2].number() + scores[scores.size() / 2].number()) / 2;
    const auto figure = [](std::string_view value, std::string_view label) {
        return fmt::format("<li><b>{}</b> {}</li>\n", value, label);
    };
    std::string html =
        figure(std::to_string(scores.size()), "graded") +
        figure(Points::nearest(total.number() / static_cast<double>(scores.size())).text(),
               "mean, of " + most.text()) +
        figure(Points::nearest(median).text(), "median");
    for (const auto& [status, count] : counts) {
        html += figure(std::to_string(count), name_of(statuses, status));
    }
    return "<ul class=\"figures\">\n" + html + "</ul>\n";
}

// Ten bands of a tenth each, and one for full marks.
std::string distribution_html(const std::vector<Points>& scores, Points most) {
    std::array<std::size_t, 11> bands{};
    for (const Points score : scores) {
        ++bands.at(static_cast<std::size_t>(10 * score.hundredths /
                                            std::max<std::int64_t>(most.hundredths, 1)));
    }
    std::string html = "<h2>Scores</h2>\n<ol class=\"distribution\">\n";
    for (std::size_t band = 0; band < bands.size(); ++band) {
        html +=
            fmt::format("<li><b>{}</b><i style=\"height:{}px\"></i><span>{}%</span></li>\n",
                        bands.at(band), percent_of(bands.at(band), std::ranges::max(bands)) * 3 / 2,
                        band == 10 ? "100" : fmt::format("{}–{}", 10 * band, 10 * band + 9));
    }
    return html + "</ol>\n";
}

std::string mistake_html(const std::string& id, const ClassReport::Mistake& mistake,
                         std::size_t checked) {
    const Fault& fault = mistake.example;
    std::string facts;
    for (const auto& [label, value] : std::initializer_list<std::pair<const char*, std::string>>{
             {"Call", fault.question},
             {"Expected", fault.expected},
             {"Theirs", fault.actual},
             {"Replay", fault.game ? replay_command(*fault.game) : ""}}) {
        if (value.empty()) continue;
        facts += fmt::format("<dt>{}</dt><dd>{}</dd>", label, escape_markup(value));
    }
    return fmt::format(
        "<article class=\"mistake\">\n<div><h3>{} <small>{}, {}%</small></h3>\n"
        "<p class=\"told\">{} "
        "told:</p><blockquote>{}</blockquote>\n<dl>{}</dl></div>\n{}</article>\n",
        escape_markup(id), students_text(mistake.students), percent_of(mistake.students, checked),
        mistake.example_students == 1 ? "One was"
                                      : fmt::format("{} were", mistake.example_students),
        escape_markup(fault.message), facts, fault.picture ? draw_svg(*fault.picture) : "");
}

std::string mistakes_html(const ClassReport::Tally& tally) {
    std::vector<std::string> ids;
    for (const auto& [id, mistake] : tally.mistakes) ids.push_back(id);
    std::ranges::stable_sort(ids, std::greater{},
                             [&](const std::string& id) { return tally.mistakes.at(id).students; });
    std::string html;
    std::string rarer;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const ClassReport::Mistake& mistake = tally.mistakes.at(ids[i]);
        if (i < mistakes_shown) {
            html += mistake_html(ids[i], mistake, tally.checked);
        } else {
            rarer += fmt::format("{}{} ({})", rarer.empty() ? "" : ", ", escape_markup(ids[i]),
                                 mistake.students);
        }
    }
    if (ids.empty()) return tally.checked == 0 ? "<p>No file was checked.</p>\n" : "<p>None.</p>\n";
    return rarer.empty() ? html : html + "<p>Rarer: " + rarer + ".</p>\n";
}

std::string passes_html(const ClassReport::Tally& tally) {
    std::string html = "<table class=\"checks\">\n<tr><th>Check<th colspan=\"2\">Passed by\n";
    for (const auto& [name, passes] : tally.passes) {
        html +=
            fmt::format("<tr><td>{0}<td><meter max=\"{2}\" value=\"{1}\"></meter><td>{1} of {2}\n",
                        escape_markup(name), passes, tally.checked);
    }
    return tally.passes.empty() ? "" : html + "</table>\n";
}

}  // namespace

ClassReport::ClassReport(const Assignment& assignment)
    : assignment_(&assignment), tallies_(assignment.tasks.size()) {}

void ClassReport::add(const Feedback& feedback) {
    const Grade& grade = feedback.grade;
    scores_.push_back(grade.score());
    ++counts_[grade.status()];
    std::string mistakes;
    for (std::size_t task = 0; task < tallies_.size(); ++task) {
        const Mark& mark = grade.marks[task];
        if (!mark.report_key.empty()) tally_report(tallies_[task], feedback.reports[task]);
        if (!mark.mistake.empty()) mistakes += mark.mistake + ' ';
    }
    rows_ += fmt::format("<tr><td><bdi>{}</bdi><td>{}<td>{}{}<td>{}\n",
                         escape_markup(grade.student.label()), grade.score().text(),
                         name_of(statuses, grade.status()), grade.student.late ? ", late" : "",
                         escape_markup(mistakes + notes_of(grade, *assignment_)));
}

std::string ClassReport::html() const {
    const std::string title = "Class report: " + assignment_->name;
    std::string body = fmt::format("<h1>{}</h1>\n", escape_markup(title)) +
                       figures_html(scores_, assignment_->points(), counts_) +
                       distribution_html(scores_, assignment_->points());
    for (std::size_t task = 0; task < tallies_.size(); ++task) {
        body += fmt::format("<h2>{}: the commonest mistakes</h2>\n{}{}",
                            escape_markup(assignment_->tasks[task].lesson.title),
                            mistakes_html(tallies_[task]), passes_html(tallies_[task]));
    }
    body +=
        "<details><summary>Every student, by name</summary>\n<table class=\"students\">\n"
        "<tr><th>Student<th>Score<th>Status<th>Notes\n" +
        rows_ + "</table></details>\n";
    return lab_page(title, body);
}

}  // namespace inarow::lab
