#include "lessons/lab/assign/autograder.hpp"

#include <inarow/notation/text.hpp>

#include "games/base/paths.hpp"
#include "games/host/guest.hpp"
#include "lessons/lab/assign/course_file.hpp"

namespace inarow::lab {
namespace {

// The scripts start a program through the loader, which therefore stands in for it in `bin`.
void add_program(FileTree& files, const fs::path& program) {
    const auto add = [&](const std::string& name, const fs::path& file) {
        if (!files.contains(name)) files[name] = read_file(file, fs::file_size(file));
    };
    add("bin" / program.filename(), program);
    const host::Finished listed = host::run_to_end({.words = {"ldd", program}});
    if (!listed.ending.ok()) throw Error("ldd cannot list the libraries of " + program.string());
    for (const std::string_view line : split(listed.output, "\n")) {  // [NAME => ]PATH (ADDRESS)
        const std::size_t start = line.find('/');
        if (start == std::string_view::npos) continue;
        const std::string_view entry = line.substr(start, line.rfind(" (") - start);
        const std::size_t arrow = entry.find(" => ");
        const fs::path file = arrow == std::string_view::npos ? entry : entry.substr(arrow + 4);
        const std::string name = file.filename();
        add(name.starts_with("ld-") ? "bin/loader" : "lib/" + name, file);
    }
}

}  // namespace

FileTree autograder_files(const Assignment& stage) {
    FileTree files;
    graft(files, "libexec/inarow", read_tree(host::runner_path().parent_path()));
    graft(files, "",
          read_tree(shared_path("lab/gradescope")));  // a script takes the runner's place
    add_program(files, install_root() / "bin/inarow-lab");
    add_program(files, host::runner_path());
    graft(files, "include/inarow", read_tree(framework_include_path() / "inarow"));
    for (const char* folder : {"include", "lesson-include", "lab"}) {
        graft(files, fs::path("share/inarow") / folder, read_tree(shared_path(folder)));
    }
    const ScratchFolder lessons;
    for (const Task& task : stage.tasks) {
        const Lesson& lesson = task.lesson;
        copy_lesson(lesson, lessons.path() / lesson.name, {.hints = false, .solutions = false});
    }
    graft(files, "lessons", read_tree(lessons.path()));
    files["course.toml"] = stage_course_file(stage);
    return files;
}

}  // namespace inarow::lab
