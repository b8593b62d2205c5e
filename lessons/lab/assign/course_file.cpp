#include "lessons/lab/assign/course_file.hpp"

#include <limits>
#include <random>
#include <set>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/names.hpp"
#include "games/base/paths.hpp"
#include "lessons/lab/course/toml_file.hpp"

namespace inarow::lab {
namespace {

constexpr int largest_seed = std::numeric_limits<int>::max();

Rules read_term_board(const TomlTable& top) {
    Rules board;
    if (!top.has("board")) return board;
    const TomlTable table = top.table("board");
    table.allow({"width", "height", "connect"});
    board.width = table.integer("width", 1, max_side, board.width);
    board.height = table.integer("height", 1, max_side, board.height);
    board.connect = table.integer("connect", 2, max_side, board.connect);
    return board;
}

// Reads the stages of one file, and sees that no name is used twice.
class StageReader {
public:
    explicit StageReader(const fs::path& file) : folder_(file.parent_path()) {}

    Assignment stage(const TomlTable& table) {
        table.allow({"name", "lessons"});
        Assignment stage{table.text("name")};
        const auto plain = [](char letter) {
            return is_letter(letter) || is_digit(letter) || letter == '-' || letter == '_';
        };
        if (stage.name.empty() || stage.name.size() > 64 || stage.name[0] == '-' ||
            !std::ranges::all_of(lower_case(stage.name), plain)) {
            table.refuse("name", "it names files, so use up to 64 letters, digits, - and _");
        }
        if (!stage_names_.insert(lower_case(stage.name)).second) {
            table.refuse("name", "an earlier stage has this name");
        }
        for (const TomlTable& entry : table.tables("lessons")) stage.tasks.push_back(task(entry));
        if (stage.tasks.empty()) table.refuse("lessons", "a stage needs at least one lesson");
        return stage;
    }

private:
    Task task(const TomlTable& entry) {
        entry.allow({"name", "folder", "points"});
        if (entry.has("name") == entry.has("folder")) {
            entry.refuse("name",
                         "give either the name of a stock lesson or the folder of your own");
        }
        const std::string_view key = entry.has("name") ? "name" : "folder";
        const std::string value = entry.text(key);
        Task task;
        try {
            task.lesson = key == "name" ? stock_lesson(value) : Lesson::load(folder_ / value);
        } catch (const Error& error) {
            entry.refuse(key, error.what());
        }
        if (!lesson_names_.insert(task.lesson.name).second) {
            entry.refuse(key, task.lesson.name + " is in the course already");
        }
        if (!entry.has("points")) return task;
        const double points = entry.number("points");
        if (!(points >= 0 && points <= max_lesson_points)) {  // written so as to refuse nan too
            entry.refuse("points", fmt::format("it must be from 0 to {}", max_lesson_points));
        }
        task.points = Points::nearest(points);
        return task;
    }

    Lesson stock_lesson(std::string_view name) {
        if (stock_.empty()) stock_ = load_lessons(stock_lessons_path());
        return lesson_named(stock_, name);
    }

    fs::path folder_;
    std::vector<Lesson> stock_;
    std::set<std::string> stage_names_;
    std::set<std::string> lesson_names_;
};

}  // namespace

CourseFile CourseFile::read(const fs::path& file) {
    const TomlTable top = TomlTable::read(file, format_version);
    top.allow({"format", "title", "seed", "hints", "solutions", "board", "stage"});
    CourseFile course{top.text("title", "inarow"),
                      {top.flag("hints", true), top.flag("solutions", false)}};
    const Rules board = read_term_board(top);
    const auto seed = static_cast<std::uint64_t>(top.integer("seed", 0, largest_seed, 1));
    StageReader reader(file);
    for (const TomlTable& table : top.tables("stage")) {
        Assignment& stage = course.stages.emplace_back(reader.stage(table));
        stage.board = board;
        stage.seed = seed;
    }
    if (course.stages.empty()) top.refuse("stage", "a course needs at least one [[stage]]");
    return course;
}

Course CourseFile::course(std::size_t count) const {
    Course course{title, {}, stages.front().board, offer};
    for (std::size_t i = 0; i < count; ++i) {
        Stage& stage = course.stages.emplace_back(Stage{stages[i].name, {}});
        for (const Task& task : stages[i].tasks) stage.lessons.push_back(task.lesson);
    }
    return course;
}

Assignment CourseFile::lesson(std::string_view typed) const {
    Assignment one = stages.front();
    one.name = lesson_named(course(stages.size()).lessons(), typed).name;
    for (const Assignment& stage : stages) {
        for (const Task& task : stage.tasks) {
            if (task.lesson.name == one.name) one.tasks = {task};
        }
    }
    return one;
}

std::string example_course_file() {
    constexpr std::string_view line = "\nseed = 1\n";
    std::string text = read_text(shared_path("lab/course.toml"));
    std::random_device device;
    const int seed = std::uniform_int_distribution(100'000'000, largest_seed)(device);
    return text.replace(text.find(line), line.size(), fmt::format("\nseed = {}\n", seed));
}

std::string stage_course_file(const Assignment& stage) {
    std::string lessons;
    for (const Task& task : stage.tasks) {
        lessons += fmt::format("  {{ folder = {}, points = {} }},\n",
                               toml_string("lessons/" + task.lesson.name), task.points.text());
    }
    return fmt::format(
        "format = {}\nseed = {}\nboard = {{ width = {}, height = {}, connect = {} }}\n\n"
        "[[stage]]\nname = {}\nlessons = [\n{}]\n",
        CourseFile::format_version, stage.seed, stage.board.width, stage.board.height,
        stage.board.connect, toml_string(stage.name), lessons);
}

}  // namespace inarow::lab
