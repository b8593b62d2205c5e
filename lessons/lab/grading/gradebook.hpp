/// @file
/// The instructor's own Canvas export or Moodle worksheet, filled in.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lessons/lab/grading/csv.hpp"
#include "lessons/lab/grading/marks.hpp"

namespace inarow::lab {

/// The headings that the instructor has named. An empty one is the platform's English heading.
struct GradebookColumns {
    std::string id;
    std::string grade;  ///< For Canvas, the assignment's title.
    std::string maximum;
    std::string feedback;
};

/// A gradebook with the scores in it.
struct FilledGradebook {
    std::string text;
    std::string column;  ///< The heading over the scores.
    std::size_t filled = 0;
    std::vector<std::string> remarks;  ///< What the instructor should know before importing it.
};

/// Students are matched by id, never by name. Scores are scaled to the gradebook's own maximum.
/// A cell is left as it was if its student is excused, handed nothing in or needs_a_person().
class Gradebook {
public:
    /// Throws an Error that names the option to give, if a column cannot be told.
    Gradebook(const fs::path& file, const GradebookColumns& columns, const Assignment& assignment);

    /// Canvas or Moodle.
    Platform platform() const { return platform_; }

    /// Whether any row is this student's.
    bool lists(const Student& student) const;

    FilledGradebook fill(const std::vector<Grade>& grades) const;

private:
    void read_canvas(const GradebookColumns& columns);
    void read_moodle(const GradebookColumns& columns);
    std::size_t required(const std::string& heading, std::string_view option) const;
    void index_rows(std::size_t id_column);
    void fill_row(CsvRow& row, const Grade& grade) const;

    std::string name_;
    const Assignment* assignment_;
    CsvTable table_;
    Platform platform_ = Platform::moodle;
    std::size_t grade_ = 0;
    std::optional<std::size_t> feedback_;
    std::size_t identity_columns_ = 0;  ///< How many a Canvas export begins with.
    std::string maximum_;               ///< As the gradebook writes it, if it does.
    std::multimap<std::pair<Platform, std::string>, std::size_t> rows_;
    std::size_t student_rows_ = 0;
};

}  // namespace inarow::lab
