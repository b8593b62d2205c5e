/// @file
/// The folder in which a student works.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lessons/lab/course/course.hpp"

namespace inarow::lab {

/// What set_up_workspace() did. Paths are relative to the workspace.
struct Changes {
    std::vector<std::string> new_lessons;
    std::vector<fs::path> refreshed;  ///< Files that the student had not changed, now corrected.
    std::vector<fs::path> kept;  ///< Files with a newer original, left as the student has them.
};

/// Makes a workspace or brings one up to date: `inarow-lab init DIR [--course PACK]`. Without a
/// pack it keeps its course, and a new one gets the stock course. A file that the student has
/// changed is never written, and a kill at any moment leaves a workspace that a second call mends.
Changes set_up_workspace(const fs::path& root, const std::optional<fs::path>& pack = {});

/// How far a student is with a lesson.
enum class Standing { not_started, started, passed };

/// A folder for each lesson, and `.inarow`, which holds the course and the student's progress.
class Workspace {
public:
    /// Opens the workspace whose top folder is `root`.
    explicit Workspace(fs::path root);

    /// The top folder of the workspace that holds `folder`, if one does.
    static std::optional<fs::path> find(const fs::path& folder);

    /// The workspace that holds the current folder. Throws an Error that says how to make one.
    static Workspace here();

    const fs::path& root() const { return root_; }
    const Course& course() const { return course_; }
    const std::vector<Lesson>& lessons() const { return lessons_; }

    /// The student's copy of one of a lesson's files, such as `lesson.exercise`.
    fs::path path_of(const Lesson& lesson, std::string_view file) const {
        return root_ / lesson.name / file;
    }

    /// One of the student's files, named as it is from the current folder.
    host::Source read(const Lesson& lesson, std::string_view file) const;

    /// A pass holds until the file, the lesson's checks or the board changes.
    Standing standing(const Lesson& lesson) const;

    /// Records the verdict on `text`, and that this is the lesson in hand.
    void record(const Lesson& lesson, std::string_view text, bool passed) const;

    /// Whether any version of the student's file has passed.
    bool ever_passed(const Lesson& lesson) const;

    /// The lesson in hand or, once that has passed, the next that has not. Null when all have.
    const Lesson* next_lesson() const;

    /// The lesson that was typed; else the one whose folder is the current one; else next_lesson().
    const Lesson& choose(const std::vector<std::string>& words) const;

    /// Counts one more hint as seen, up to `most`, and returns how many have been.
    int take_hint(const Lesson& lesson, int most) const;

    /// Puts the starter back. Returns where the student's version now is, if it was different.
    std::optional<fs::path> reset(const Lesson& lesson) const;

private:
    std::string pass_key(const Lesson& lesson, std::string_view text) const;

    fs::path root_;
    Course course_;
    std::vector<Lesson> lessons_;
};

}  // namespace inarow::lab
