#include "lessons/lab/course/lesson.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/paths.hpp"
#include "games/catalogue/games.hpp"
#include "games/host/includes.hpp"
#include "lessons/lab/course/toml_file.hpp"

namespace inarow::lab {
namespace {

constexpr int lesson_format = 1;

Rules read_own_board(const TomlTable& manifest) {
    const std::string game = manifest.text("game", "connect4");
    Rules rules;
    try {
        rules = rules_named(game);
        validate_for_grid(rules);
    } catch (const Error& error) {
        manifest.refuse("game", error.what());
    }
    if (rules.placement == Placement::pop_out) manifest.refuse("game", "a Grid cannot pop");
    return rules;
}

Range read_range(const TomlTable& boards, std::string_view key, int own) {
    if (!boards.has(key)) return {own, own};
    const std::vector<int> ends = boards.integers(key, 2, max_side);
    if (ends.size() != 2 || !Range{ends[0], ends[1]}.holds(own)) {
        boards.refuse(key, fmt::format("expected [least, most], around the lesson's own {}", own));
    }
    return {ends[0], ends[1]};
}

BoardRanges read_board_ranges(const TomlTable& manifest, const Rules& own) {
    if (!manifest.has("boards")) {
        return {{own.width, own.width}, {own.height, own.height}, {own.connect, own.connect}};
    }
    const TomlTable boards = manifest.table("boards");
    boards.allow({"width", "height", "connect"});
    return {read_range(boards, "width", own.width), read_range(boards, "height", own.height),
            read_range(boards, "connect", own.connect)};
}

std::string read_exercise_name(const TomlTable& manifest) {
    std::string name = manifest.text("exercise");
    if (!name.ends_with(".cpp") || name.starts_with('.') || name.find('/') != std::string::npos ||
        name == lesson_file::example) {
        manifest.refuse("exercise", "expected a file name of its own, such as \"drop.cpp\"");
    }
    return name;
}

std::chrono::milliseconds read_time(const TomlTable& manifest, std::string_view key,
                                    std::chrono::milliseconds usual) {
    return std::chrono::milliseconds(
        manifest.integer(key, 10, 120'000, static_cast<int>(usual.count())));
}

// `02-drop` answers to `2`, `02` and `drop` as well.
bool is_short_name(std::string_view name, std::string_view typed) {
    const std::size_t dash = name.find('-');
    if (dash == std::string_view::npos || typed.empty()) return false;
    const auto bare = [](std::string_view digits) {
        return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
    };
    return name.substr(dash + 1) == typed || bare(name.substr(0, dash)) == bare(typed);
}

}  // namespace

Lesson Lesson::load(const fs::path& folder) {
    const TomlTable manifest = TomlTable::read(folder / lesson_file::manifest, lesson_format);
    manifest.allow({"title", "exercise", "game", "boards", "headers", "flags", "optimise",
                    "call_milliseconds", "total_milliseconds", "uses_supplied", "supplies",
                    "example_input"});
    Lesson lesson;
    lesson.folder = (fs::absolute(folder) / "").lexically_normal().parent_path();
    lesson.name = lesson.folder.filename();
    lesson.title = manifest.text("title");
    lesson.exercise = read_exercise_name(manifest);
    lesson.own_board = read_own_board(manifest);
    lesson.boards = read_board_ranges(manifest, lesson.own_board);
    lesson.headers = manifest.texts("headers");
    lesson.flags = manifest.texts("flags");
    lesson.optimise = manifest.flag("optimise", false);
    lesson.call_time = read_time(manifest, "call_milliseconds", lesson.call_time);
    lesson.total_time = read_time(manifest, "total_milliseconds", lesson.total_time);
    lesson.uses_supplied = manifest.flag("uses_supplied", false);
    lesson.supplies = manifest.texts("supplies");
    lesson.example_input = manifest.text("example_input", "");
    for (const std::string& header : lesson.headers) {
        if (!fs::is_regular_file(framework_include_path() / header)) {
            manifest.refuse("headers", "the framework has no header " + in_quotes(header));
        }
    }
    for (const std::string_view file :
         {lesson_file::handout, lesson_file::example, lesson_file::starter, lesson_file::adapter,
          lesson_file::checks}) {
        if (!lesson.has(file))
            throw Error(fmt::format("{} has no {}", fs::canonical(folder).string(), file));
    }
    return lesson;
}

bool Lesson::supports(const Rules& board) const {
    Rules resized = own_board;
    resized.width = board.width;
    resized.height = board.height;
    resized.connect = board.connect;
    return board == resized && boards.width.holds(board.width) &&
           boards.height.holds(board.height) && boards.connect.holds(board.connect) &&
           board.connect <= std::min(board.width, board.height);
}

host::Source Lesson::source(std::string_view file) const {
    return {fmt::format("{}/{}", name, file), read_text(folder / file), folder};
}

std::vector<Lesson> load_lessons(const fs::path& folder) {
    if (!fs::is_directory(folder)) throw Error("there is no folder " + folder.string());
    std::vector<Lesson> lessons;
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (fs::exists(entry.path() / lesson_file::manifest)) {
            lessons.push_back(Lesson::load(entry.path()));
        }
    }
    std::ranges::sort(lessons, {}, &Lesson::name);
    return lessons;
}

fs::path stock_lessons_path() {
    return shared_path("lessons");
}

const Lesson& lesson_named(const std::vector<Lesson>& lessons, std::string_view typed) {
    if (typed.ends_with('/')) typed.remove_suffix(1);  // as a shell completes a folder's name
    const std::string lower = lower_case(typed);
    const auto meant = [&](const Lesson& lesson) { return is_short_name(lesson.name, lower); };
    if (std::ranges::count_if(lessons, meant) == 1) return *std::ranges::find_if(lessons, meant);
    return row_named(lessons, typed, "lesson");
}

Lesson lesson_at_or_named(const std::string& typed) {
    if (fs::exists(fs::path(typed) / lesson_file::manifest)) return Lesson::load(typed);
    return lesson_named(load_lessons(stock_lessons_path()), typed);
}

void copy_lesson(const Lesson& lesson, const fs::path& to, Offer offer) {
    for (const auto& entry : fs::directory_iterator(lesson.folder)) {
        const std::string name = entry.path().filename();
        // Only what is known to be public goes: a stray `solution-old.cpp` must not.
        const bool wanted = name == lesson_file::manifest || name == lesson_file::handout ||
                            name == lesson_file::example || name == lesson_file::starter ||
                            name == lesson_file::adapter || name == lesson_file::checks ||
                            (name == lesson_file::hints && offer.hints) ||
                            (name == lesson_file::solution && offer.solutions);
        if (wanted) write_file(to / name, read_file(entry.path()));
    }
    const std::string checks = lesson.source(lesson_file::checks).text;
    for (const auto& [name, text] : host::included_files(checks, lesson.folder)) {
        if (name.starts_with("..") || name == lesson_file::solution) {
            throw Error(fmt::format("{}/{} includes {}, which cannot go to students", lesson.name,
                                    lesson_file::checks, name));
        }
        write_file(to / name, text);
    }
}

}  // namespace inarow::lab
