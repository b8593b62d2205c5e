/// @file
/// One lesson, as its folder describes it. docs/writing-a-lesson.md has the format.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <inarow/rules/rules.hpp>

#include "games/host/compiler.hpp"

namespace inarow::lab {

/// The whole numbers from `least` to `most`.
struct Range {
    int least = 0;
    int most = 0;

    constexpr bool holds(int number) const { return number >= least && number <= most; }
};

/// The boards that a lesson can be set on. A line must also fit in every direction.
struct BoardRanges {
    Range width;
    Range height;
    Range connect;
};

/// The files of a lesson's folder.
namespace lesson_file {
inline constexpr std::string_view manifest = "lesson.toml";
inline constexpr std::string_view handout = "README.md";
inline constexpr std::string_view example = "example.cpp";
inline constexpr std::string_view starter = "starter.cpp";
inline constexpr std::string_view adapter = "adapter.hpp";
inline constexpr std::string_view checks = "checks.cpp";
inline constexpr std::string_view hints = "hints.md";
inline constexpr std::string_view solution = "solution.cpp";
inline constexpr std::string_view wrong_answers = "wrong.toml";
}  // namespace lesson_file

/// What `lesson.toml` says.
struct Lesson {
    fs::path folder;       ///< An absolute path.
    std::string name;      ///< The folder's name, such as `02-drop`.
    std::string title;     ///< Such as "Dropping a piece".
    std::string exercise;  ///< The file that a student edits and hands in, such as `drop.cpp`.

    Rules own_board;  ///< The board that the handout is written for.
    BoardRanges boards;

    std::vector<std::string> headers;  ///< The framework headers that the exercise may include.
    std::vector<std::string> flags;    ///< More words for the compiler, for the exercise.
    bool optimise = false;
    std::chrono::milliseconds call_time{800};      ///< Processor time for one call.
    std::chrono::milliseconds total_time{10'000};  ///< Processor time for all the checks.

    bool uses_supplied = false;         ///< It may call the reference code of earlier lessons.
    std::vector<std::string> supplies;  ///< The functions that it adds to a student's own game.
    std::string example_input;          ///< What is typed into the example.

    /// Reads a folder. Throws an Error that names the file, line and key of any mistake.
    static Lesson load(const fs::path& folder);

    bool supports(const Rules& board) const;

    /// The term's board if the lesson supports it, and otherwise its own.
    Rules board_for(const Rules& term) const { return supports(term) ? term : own_board; }

    bool has(std::string_view file) const { return fs::exists(folder / file); }

    /// One of the folder's source files. Messages call it `name/file`.
    host::Source source(std::string_view file) const;
};

/// The lessons in the subfolders of `folder`, in the order of their names.
std::vector<Lesson> load_lessons(const fs::path& folder);

/// The folder of the lessons that come with the program.
fs::path stock_lessons_path();

/// The lesson that a person means by `02-drop`, `drop` or `2`. Throws an Error with a suggestion.
const Lesson& lesson_named(const std::vector<Lesson>& lessons, std::string_view typed);

/// The lesson in the folder `typed` if that is one, and otherwise the stock lesson of that name.
Lesson lesson_at_or_named(const std::string& typed);

/// The help that students may ask for.
struct Offer {
    bool hints = true;
    bool solutions = true;
};

/// Copies a lesson into the folder `to`, without its wrong answers or any help that is not offered.
void copy_lesson(const Lesson& lesson, const fs::path& to, Offer offer);

}  // namespace inarow::lab
