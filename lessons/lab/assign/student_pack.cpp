#include "lessons/lab/assign/student_pack.hpp"

#include "games/base/paths.hpp"
#include "lessons/lab/assign/handouts.hpp"

namespace inarow::lab {
namespace {

// VERSION tells the `start` script when a later pack needs the program built afresh.
FileTree tool_source() {
    FileTree files = read_tree(shared_path("source"));
    files[".ci/packages"] = read_file(shared_path("source/.ci/packages"));
    files["VERSION"] = tree_fingerprint(files) + '\n';
    return files;
}

}  // namespace

FileTree student_pack(const CourseFile& course, std::size_t stages) {
    const ScratchFolder lessons;
    write_pack(course.course(stages), lessons.path());
    FileTree pack;
    graft(pack, "inarow-course", read_tree(lessons.path()));
    graft(pack, "inarow-course", read_tree(shared_path("lab/pack")));
    graft(pack, "inarow-course/handouts", handout_pages(course, stages));
    graft(pack, "inarow-course/tool", tool_source());
    return pack;
}

}  // namespace inarow::lab
