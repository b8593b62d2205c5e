#include <unistd.h>

#include <doctest/doctest.h>

#include "games/catalogue/json.hpp"
#include "lessons/lab/assign/autograder.hpp"
#include "lessons/lab/assign/course_file.hpp"
#include "tests/support/classroom.hpp"

namespace inarow::test {
namespace {

bool any_file_has(const lab::FileTree& files, std::string_view text) {
    for (const auto& [path, bytes] : files) {
        if (contains(bytes, text)) return true;
    }
    return false;
}

void check_student_pack(const Classroom& room) {
    const lab::FileTree pack = unzip(room.root / "out/students/both.zip");
    CHECK(any_file_has(pack, "Use two loops."));
    CHECK_FALSE(any_file_has(pack, "the model answer"));
    CHECK_FALSE(any_file_has(pack, "918273645"));
    for (const char* file : {"start", "handouts/20-count.html", "tool/run", "tool/.ci/packages",
                             "tool/CMakeLists.txt", "tool/lessons/lab/commands/main.cpp"}) {
        CHECK(pack.contains(std::string("inarow-course/") + file));
    }
    write_tree(room.root, pack);
    REQUIRE(room.lab({"init", "work", "--course", "inarow-course"}).status == 0);
    CHECK(any_file_has(lab::read_tree(room.root / "work"), "There are 48 cells"));
}

void check_autograder(const Classroom& room) {
    const lab::FileTree files = unzip(room.root / "out/gradescope/both.zip");
    CHECK(files.contains("setup.sh"));
    CHECK_FALSE(any_file_has(files, "the model answer"));
    if (geteuid() != 0) return;  // it hands the student's code to another user

    const fs::path source = room.root / "source";
    fs::permissions(room.root, fs::perms::others_exec, fs::perm_options::add);
    write_tree(source, files);
    const std::string prying =
        "#include \"" + (source / "include/inarow/types.hpp").string() + "\"\n";
    write_tree(room.root / "submission",
               {{"count.cpp", counting_from("1")}, {"again.cpp", prying + counting_from("0")}});
    const host::Finished ran = host::run_to_end(
        {.words = {"bash", source / "run_autograder", source, "submission", "results"},
         .folder = room.root});
    REQUIRE_MESSAGE(ran.ending.ok(), ran.output);
    const Json results = parse_json(read_file(room.root / "results/results.json"));
    CHECK(results["score"] == 6);
    const std::string refusal = results["tests"][1]["output"];
    CHECK_MESSAGE(contains(refusal, "denied"), refusal);
}

TEST_CASE("assign writes handouts for the term's board, a clean pack and a working autograder") {
    const Classroom room;
    const Ran ran = room.lab({"assign", "course.toml", "--out", "out"});
    REQUIRE_MESSAGE(ran.status == 0, ran.err);
    CHECK(
        ran.out.starts_with("21-again does not support this term's board, and keeps its own: 7x6"));
    const std::string page = room.output("handouts/20-count.html");
    CHECK(contains(page, "There are 48 cells"));
    CHECK(contains(page, "A 8 by 6 board"));
    CHECK_FALSE(contains(page, "<b>class"));
    CHECK(contains(room.output("handouts/21-again.html"), "There are 42 cells"));
    check_student_pack(room);
    if (lab::runs_on_gradescope) check_autograder(room);
}

TEST_CASE("the example sets every stock lesson, with a seed of its own each time") {
    const Classroom room;
    REQUIRE(room.lab({"assign", "a.toml", "--example"}).status == 0);
    REQUIRE(room.lab({"assign", "b.toml", "--example"}).status == 0);
    const auto course = lab::CourseFile::read(room.root / "a.toml");
    CHECK(course.course(course.stages.size()).lessons().size() ==
          lab::stock_course().lessons().size());
    CHECK(course.course(1).lessons().size() == course.stages[0].tasks.size());
    CHECK_FALSE(course.offer.solutions);
    CHECK(course.stages[0].seed != lab::CourseFile::read(room.root / "b.toml").stages[0].seed);
    CHECK(contains(room.lab({"assign", "a.toml", "--example"}).err, "exists already"));
}

TEST_CASE("a mistake in a course file names its line and key") {
    const Classroom room;
    const std::string stage = "[[stage]]\nname = \"a\"\nlessons = [\n";
    const std::string lesson = "{ folder = \"20-count\" },\n";
    for (const auto& mistake : std::map<std::string, std::string>{
             {"sead = 3\n", ":2: sead"},
             {"hints = \"yes\"\n", ":2: hints"},
             {"[board]\nwidth = 27\n", ":3: width"},
             {"", ": stage"},
             {"[[stage]]\nname = \"../a\"\n", ":3: name"},
             {stage + "]\n", ":4: lessons"},
             {stage + "{ name = \"no-such\" }]\n", ":5: name"},
             {stage + "{ folder = \"nowhere\" }]\n", ":5: folder"},
             {stage + "{ folder = \"20-count\", points = -1 }]\n", ":5: points"},
             {stage + "{ folder = \"20-count\", points = nan }]\n", ":5: points"},
             {stage + lesson + lesson + "]\n", ":6: folder"},
             {stage + lesson + "]\n" + stage + "]\n", ":8: name"}}) {
        write_file(room.root / "bad.toml", "format = 1\n" + mistake.first);
        CHECK_THROWS_WITH(lab::CourseFile::read(room.root / "bad.toml"),
                          doctest::Contains(mistake.second.c_str()));
    }
}

TEST_CASE("a course file of format 1 opens whole") {
    const Classroom room;
    write_file(room.root / "old.toml",
               read_file(source_path("tests/lessons/fixtures/course-1.toml")));
    const auto course = lab::CourseFile::read(room.root / "old.toml");
    CHECK((course.title == "Autumn" && !course.offer.hints && course.offer.solutions));
    REQUIRE(course.stages.size() == 2);
    const lab::Assignment& first = course.stages[0];
    CHECK((first.name == "first" && first.seed == 4242 && first.board == Rules{8, 7, 5}));
    CHECK((first.tasks.at(1).lesson.name == "02-drop" && first.points().text() == "12.5"));
    CHECK(course.stages[1].tasks.at(0).lesson.exercise == "count.cpp");
}

}  // namespace
}  // namespace inarow::test
