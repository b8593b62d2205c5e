#include "lessons/lab/assign/handouts.hpp"

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "games/catalogue/games.hpp"
#include "lessons/lab/course/handout.hpp"
#include "lessons/lab/course/markdown.hpp"
#include "lessons/lab/grading/page.hpp"

namespace inarow::lab {
namespace {

std::string handout_page(const CourseFile& course, const Assignment& stage, const Task& task) {
    const Lesson& lesson = task.lesson;
    return lab_page(
        lesson.title,
        fmt::format("<p class=\"course\">{} · {} · {} points · hand in <code>{}</code></p>\n{}",
                    escape_markup(course.title), escape_markup(stage.name), task.points.text(),
                    escape_markup(lesson.exercise),
                    markdown_as_html(handout(lesson, stage.board, Pictures::svg))));
}

}  // namespace

FileTree handout_pages(const CourseFile& course, std::size_t stages) {
    FileTree pages;
    std::string index = fmt::format("<h1>{}</h1>\n<p>This term's board: {}.</p>\n",
                                    escape_markup(course.title), describe(course.stages[0].board));
    for (const Assignment& stage : std::span(course.stages).first(stages)) {
        index += fmt::format("<h2>{} <small>{} points</small></h2>\n<ul>\n",
                             escape_markup(stage.name), stage.points().text());
        for (const Task& task : stage.tasks) {
            const std::string file = task.lesson.name + ".html";
            pages[file] = handout_page(course, stage, task);
            index += fmt::format("<li><a href=\"./{}\">{}</a>: <code>{}</code>, {} points\n",
                                 escape_markup(file), escape_markup(task.lesson.title),
                                 escape_markup(task.lesson.exercise), task.points.text());
        }
        index += "</ul>\n";
    }
    pages["index.html"] = lab_page(course.title, index);
    return pages;
}

}  // namespace inarow::lab
