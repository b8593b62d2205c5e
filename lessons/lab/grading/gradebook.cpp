#include "lessons/lab/grading/gradebook.hpp"

#include <fmt/ranges.h>

#include <inarow/notation/text.hpp>

#include "games/base/text.hpp"

namespace inarow::lab {
namespace {

// A comment that begins otherwise is the instructor's own, and is kept.
constexpr std::string_view comment_opening = "Automatic check: ";

std::string heading_or(const std::string& named, const char* usual) {
    return named.empty() ? usual : named;
}

// Canvas heads an assignment `Title (1234)`. Any other column has no title.
std::optional<std::string> assignment_title(std::string_view heading) {
    heading = trim(heading);
    const std::size_t open = heading.find_last_not_of("0123456789", heading.size() - 2);
    if (!heading.ends_with(')') || open >= heading.size() - 2 || heading[open] != '(') return {};
    return lower_case(trim(heading.substr(0, open)));
}

// Moodle writes `Participant 5521`, in the instructor's language.
std::string digits_in(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, [](char letter) { return !is_digit(letter); });
    return digits;
}

std::pair<Platform, std::string> key_of(const Student& student) {
    return {student.platform, lower_case(student.id.empty() ? student.name : student.id)};
}

void remark_on(std::vector<std::string>& remarks, const std::vector<std::string>& names,
               std::string_view what) {
    if (names.empty()) return;
    remarks.push_back(printable(fmt::format("{}: {}", what, fmt::join(names, "; "))));
}

void remark_on_scale(std::vector<std::string>& remarks, Points ours, Points theirs) {
    if (theirs == ours) return;
    remarks.push_back(
        theirs == Points{}
            ? fmt::format("The gradebook gives no maximum, so scores are out of {}", ours.text())
            : fmt::format("Scores were scaled from {} points to the gradebook's {}", ours.text(),
                          theirs.text()));
}

}  // namespace

Gradebook::Gradebook(const fs::path& file, const GradebookColumns& columns,
                     const Assignment& assignment)
    : name_(file.string()), assignment_(&assignment) {
    auto table =
        read_csv(file, {heading_or(columns.id, "ID"), heading_or(columns.id, "Identifier")});
    if (!table) {
        throw Error(fmt::format(
            "{} has no column {}. Give a Canvas gradebook export or a Moodle grading worksheet, "
            "and if it is translated, name its columns with --id-column and --grade-column",
            name_, columns.id.empty() ? "'ID' or 'Identifier'" : in_quotes(columns.id)));
    }
    table_ = std::move(*table);
    const auto is_assignment = [](const std::string& heading) {
        return assignment_title(heading).has_value();
    };
    if (table_.column("ID") &&
        (table_.column("Section") || std::ranges::any_of(table_.header, is_assignment))) {
        read_canvas(columns);
    } else {
        read_moodle(columns);
    }
    if (!trim(maximum_).empty() && !Points::parse(maximum_)) {
        throw Error(fmt::format("{}: the most points for {} is {}, which is not a number", name_,
                                in_quotes(table_.header[grade_]), in_quotes(maximum_)));
    }
    const char* usual_id = platform_ == Platform::canvas ? "ID" : "Identifier";
    index_rows(required(heading_or(columns.id, usual_id), "--id-column"));
}

void Gradebook::read_canvas(const GradebookColumns& columns) {
    platform_ = Platform::canvas;
    const std::string wanted =
        lower_case(trim(columns.grade.empty() ? assignment_->name : columns.grade));
    std::vector<std::size_t> all;
    std::vector<std::size_t> matches;
    std::string headings;
    for (std::size_t i = 0; i < table_.header.size(); ++i) {
        const auto title = assignment_title(table_.header[i]);
        if (!title) continue;
        all.push_back(i);
        if (title == wanted || lower_case(trim(table_.header[i])) == wanted) matches.push_back(i);
        headings += "\n  " + table_.header[i];
    }
    if (all.empty()) {
        throw Error(name_ + " has no assignment: publish yours in Canvas, then export again");
    }
    // Even a lone assignment may be last week's, so one that has grades is never assumed.
    const auto has_grade = [&](const CsvRow& row) {
        return !trim(row[*table_.column("ID")]).empty() && Points::parse(row[all[0]]);
    };
    if (columns.grade.empty() && all.size() == 1 && std::ranges::none_of(table_.rows, has_grade)) {
        matches = all;
    }
    if (matches.size() != 1) {
        throw Error(fmt::format("say with --grade-column which assignment of {} to fill in:{}",
                                name_, headings));
    }
    grade_ = matches[0];
    identity_columns_ = all[0];
    // `Points Possible`, in any language, is the row with a number but no student.
    for (const CsvRow& row : table_.rows) {
        if (!trim(row[*table_.column("ID")]).empty()) break;
        if (std::ranges::any_of(row[grade_], is_digit)) maximum_ = row[grade_];
    }
}

void Gradebook::read_moodle(const GradebookColumns& columns) {
    grade_ = required(heading_or(columns.grade, "Grade"), "--grade-column");
    feedback_ = columns.feedback.empty() ? table_.column("Feedback comments")
                                         : required(columns.feedback, "--feedback-column");
    const std::size_t most = required(heading_or(columns.maximum, "Maximum Grade"), "--max-column");
    for (const CsvRow& row : table_.rows) {
        if (maximum_.empty()) maximum_ = row[most];
    }
}

std::size_t Gradebook::required(const std::string& heading, std::string_view option) const {
    if (const auto found = table_.column(heading)) return *found;
    throw Error(fmt::format("{} has no column {}. Name the right one with {}. It has: {}", name_,
                            in_quotes(heading), option, fmt::join(table_.header, ", ")));
}

// A row answers to its id on its own platform, and to a folder that is named after that cell.
void Gradebook::index_rows(std::size_t id_column) {
    for (std::size_t row = 0; row < table_.rows.size(); ++row) {
        const std::string cell = lower_case(trim(table_.rows[row][id_column]));
        if (cell.empty()) continue;
        rows_.insert({{platform_, platform_ == Platform::moodle ? digits_in(cell) : cell}, row});
        rows_.insert({{Platform::folders, cell}, row});
        ++student_rows_;
    }
}

bool Gradebook::lists(const Student& student) const {
    return rows_.contains(key_of(student));
}

void Gradebook::fill_row(CsvRow& row, const Grade& grade) const {
    const Points ours = assignment_->points();
    const Points theirs = Points::parse(maximum_).value_or(Points{});
    const Points score =
        theirs == Points{} ? grade.score() : theirs.times(grade.score().share_of(ours));
    row[grade_] = score.text(maximum_.find(',') == std::string::npos ? '.' : ',');
    if (feedback_ &&
        (trim(row[*feedback_]).empty() || row[*feedback_].starts_with(comment_opening))) {
        const std::string notes = notes_of(grade, *assignment_);
        // Moodle shows a comment as HTML.
        row[*feedback_] = escape_markup(fmt::format("{}{}{}{}", comment_opening,
                                                    name_of(statuses, grade.status()),
                                                    notes.empty() ? "" : "; ", notes));
    }
}

FilledGradebook Gradebook::fill(const std::vector<Grade>& grades) const {
    CsvTable table = table_;
    std::map<std::size_t, std::vector<const Grade*>> claims;
    std::vector<std::string> unlisted;
    for (const Grade& grade : grades) {
        const auto [first, end] = rows_.equal_range(key_of(grade.student));
        if (first == end) unlisted.push_back(grade.student.label());
        for (auto row = first; row != end; ++row) claims[row->second].push_back(&grade);
    }
    FilledGradebook result{.column = table.header[grade_]};
    std::vector<std::string> left;
    for (const auto& [row, theirs] : claims) {
        const bool excused = lower_case(trim(table.rows[row][grade_])) == "ex";
        if (excused || theirs.size() > 1 || needs_a_person(theirs[0]->status())) {
            left.push_back(fmt::format("{} ({})", theirs[0]->student.label(),
                                       excused ? "excused"
                                       : theirs.size() > 1
                                           ? "two submissions"
                                           : name_of(statuses, theirs[0]->status())));
        } else {
            fill_row(table.rows[row], *theirs[0]);
            ++result.filled;
        }
    }
    remark_on_scale(result.remarks, assignment_->points(),
                    Points::parse(maximum_).value_or(Points{}));
    remark_on(result.remarks, left, "Left as they were");
    remark_on(result.remarks, unlisted, "Not in the gradebook");
    if (const std::size_t absent = student_rows_ - claims.size(); absent > 0) {
        result.remarks.push_back(fmt::format("{} with no submission left as before",
                                             counted(static_cast<std::int64_t>(absent), "row")));
    }
    if (platform_ == Platform::canvas) {  // importing other assignments would undo later changes
        const auto narrow = [&](CsvRow& row) {
            row[identity_columns_] = std::string(row[grade_]);
            row.resize(identity_columns_ + 1);
        };
        narrow(table.header);
        std::ranges::for_each(table.rows, narrow);
    }
    result.text = csv_text(table);
    return result;
}

}  // namespace inarow::lab
