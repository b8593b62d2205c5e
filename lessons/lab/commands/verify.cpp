#include <mutex>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/parallel.hpp"
#include "games/base/text.hpp"
#include "games/ui/style.hpp"
#include "lessons/lab/commands/student.hpp"
#include "lessons/lab/course/verify.hpp"

namespace inarow::lab::commands {
namespace {

// Each word is a lesson's folder, a folder of lessons, or the name of a stock lesson.
std::vector<Lesson> lessons_to_verify(const std::vector<std::string>& words) {
    if (words.empty()) return load_lessons(stock_lessons_path());
    std::vector<Lesson> lessons;
    for (const std::string& word : words) {
        const auto is_lesson = [](const fs::path& folder) {
            return fs::exists(folder / lesson_file::manifest);
        };
        const bool many =
            fs::is_directory(word) && !is_lesson(word) && !is_lesson(stock_lessons_path() / word);
        const std::vector<Lesson> more =
            many ? load_lessons(word) : std::vector{lesson_at_or_named(word)};
        if (more.empty()) throw Error("there is no lesson.toml in " + word + " or its folders");
        lessons.insert(lessons.end(), more.begin(), more.end());
    }
    return lessons;
}

void print_verification(const Lesson& lesson, const Verification& found) {
    const Style style(stdout);
    if (found.problems.empty()) {
        fmt::print("{} {}: {}, {}\n", style.paint(Tone::good, "✓"), printable(lesson.name),
                   counted(found.boards, "board"), counted(found.wrong_answers, "wrong answer"));
    } else {
        fmt::print("{} {}\n", style.paint(Tone::bad, "✗"), printable(lesson.name));
    }
    for (const std::string& problem : found.problems) {
        for (const std::string_view line : split(trim(problem), "\n")) {
            fmt::print("    {}\n", printable(line));
        }
    }
    (void)std::fflush(stdout);
}

}  // namespace

cli::Exit verify(cli::Options& options) {
    bool fill = false;
    options.flag("fill", fill, "first rewrite the pictures and outputs in the handouts");
    const auto words = options.parse(
        {"[LESSON | FOLDER]...", "inarow-lab verify\ninarow-lab verify --fill my-lessons/15-pop",
         "Proves that each starter compiles and fails, each solution passes, each wrong answer\n"
         "gets its diagnosis, each example runs, and each handout's code and output are real."},
        1000);
    const std::vector<Lesson> lessons = lessons_to_verify(words);
    std::mutex printing;
    bool sound = true;
    run_in_parallel(lessons.size(), [&](std::size_t index) {
        const Verification found = verify_lesson(lessons[index], fill);
        const std::scoped_lock lock(printing);
        print_verification(lessons[index], found);
        sound = sound && found.problems.empty();
    });
    return sound ? cli::Exit::success : cli::Exit::failed_check;
}

}  // namespace inarow::lab::commands
