#include "lessons/lab/course/course.hpp"

#include <fmt/ranges.h>

#include <inarow/notation/text.hpp>

#include "lessons/lab/course/toml_file.hpp"

namespace inarow::lab {
namespace {

constexpr int pack_format = 1;
constexpr std::string_view pack_manifest = "pack.toml";

std::string pack_text(const Course& course) {
    std::string text = fmt::format(
        "format = {}\ntitle = {}\nwidth = {}\nheight = {}\nconnect = {}\ngravity = {}\n"
        "hints = {}\nsolutions = {}\n",
        pack_format, toml_string(course.title), course.board.width, course.board.height,
        course.board.connect, course.board.has_gravity(), course.offer.hints,
        course.offer.solutions);
    for (const Stage& stage : course.stages) {
        std::vector<std::string> names;
        for (const Lesson& lesson : stage.lessons) names.push_back(toml_string(lesson.name));
        text += fmt::format("\n[[stage]]\nname = {}\nlessons = [{}]\n", toml_string(stage.name),
                            fmt::join(names, ", "));
    }
    return text;
}

Stage read_pack_stage(const TomlTable& table, const fs::path& folder) {
    table.allow({"name", "lessons"});
    Stage stage{table.text("name"), {}};
    for (const std::string& name : table.texts("lessons")) {
        if (name.empty() || name.starts_with('.') || name.find('/') != std::string::npos) {
            table.refuse("lessons", in_quotes(name) + " is not the name of a lesson's folder");
        }
        stage.lessons.push_back(Lesson::load(folder / "lessons" / name));
    }
    return stage;
}

}  // namespace

std::vector<Lesson> Course::lessons() const {
    std::vector<Lesson> all;
    for (const Stage& stage : stages) {
        all.insert(all.end(), stage.lessons.begin(), stage.lessons.end());
    }
    return all;
}

Course stock_course() {
    return {"From an empty grid to a game that thinks", {{"", load_lessons(stock_lessons_path())}}};
}

void write_pack(const Course& course, const fs::path& folder) {
    const fs::path lessons = fs::weakly_canonical(folder / "lessons");
    const bool is_pack = fs::exists(folder / pack_manifest);
    for (const Lesson& lesson : course.lessons()) {
        if (fs::weakly_canonical(lesson.folder).parent_path() == lessons) {
            throw Error("a pack in " + folder.string() + " would replace its own lessons");
        }
    }
    if (!is_pack && fs::exists(lessons)) {
        throw Error(lessons.string() + " is in the way of the pack: choose another folder");
    }
    write_file(folder / pack_manifest, pack_text(course));
    fs::remove_all(folder / "lessons");
    for (const Lesson& lesson : course.lessons()) {
        copy_lesson(lesson, folder / "lessons" / lesson.name, course.offer);
    }
}

Course read_pack(const fs::path& folder) {
    if (!fs::exists(folder / pack_manifest)) {
        throw Error(fmt::format("{} is not a course pack: {}", folder.string(),
                                fs::is_regular_file(folder)
                                    ? "unpack it first, and name the folder that holds pack.toml"
                                    : "it has no pack.toml"));
    }
    const TomlTable pack = TomlTable::read(folder / pack_manifest, pack_format);
    pack.allow({"title", "width", "height", "connect", "gravity", "hints", "solutions", "stage"});
    Course course{pack.text("title"),
                  {},
                  {pack.integer("width", 1, max_side), pack.integer("height", 1, max_side),
                   pack.integer("connect", 2, max_side),
                   pack.flag("gravity", true) ? Placement::gravity : Placement::anywhere},
                  {pack.flag("hints", true), pack.flag("solutions", false)}};
    for (const TomlTable& stage : pack.tables("stage")) {
        course.stages.push_back(read_pack_stage(stage, folder));
    }
    if (course.lessons().empty()) pack.refuse("stage", "the pack has no lessons");
    return course;
}

}  // namespace inarow::lab
