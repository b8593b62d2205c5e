#include <doctest/doctest.h>

#include "games/catalogue/json.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/classroom.hpp"

namespace inarow::test {
namespace {

constexpr const char* hostile_name = "=<img src=x onerror=alert(1)>&\x1b";

lab::FileTree mixed_class() {
    const std::string shouting =
        "#include <stdio.h>\nint shout() { return puts(\"\\033[31m]]></pre><script>\"); }";
    return {{"right/count.cpp", counting_from("0")},
            {"edge/count.cpp", counting_from("1")},
            {std::string(hostile_name) + "/count.cpp", counting_from("shout() > 0", shouting)},
            {"broken/count.cpp", "vector<int> cells;\n"},
            {"essay/essay.pdf", "%PDF"},
            {"unsure/a/count.cpp", "1"},
            {"unsure/b/count.cpp", "2"}};
}

TEST_CASE("grading a class writes every output, and names and prints stay text") {
    const Classroom room;
    write_tree(room.root / "class", mixed_class());
    const Ran ran = room.grade("class", {"--lesson", "count"});
    REQUIRE_MESSAGE(ran.status == 0, ran.err);
    CHECK(contains(ran.out, "Look at these yourself:\n  unsure: these files differ"));
    CHECK(room.output("grades.csv") ==
          "student,id,score,max_score,status,late,mistakes,note,feedback\n"
          "'=<img src=x onerror=alert(1)>&\uFFFD,,6,8,failed,,missed-edge,,"
          "feedback/=_img src=x onerror=alert(1)_&\uFFFD.txt\n"
          "broken,,0,8,compile-error,,compile-error,,feedback/broken.txt\n"
          "edge,,6,8,failed,,missed-edge,,feedback/edge.txt\n"
          "essay,,0,8,missing,,,there is no count.cpp among: essay.pdf,feedback/essay.txt\n"
          "right,,8,8,passed,,,,feedback/right.txt\n"
          "unsure,,0,8,ambiguous,,,\"these files differ, and any could be the answer: "
          "a/count.cpp, b/count.cpp\",feedback/unsure.txt\n");
    CHECK(contains(room.output("feedback/edge.txt"), "6 of 8 points\n\nYou miss an X."));
    CHECK(contains(room.output("feedback/edge.txt"), "(X)"));
    CHECK(contains(room.output("feedback/edge.txt"), "--width 8"));

    const Json results = parse_json(room.output("gradescope/broken/results.json"));
    CHECK(results["tests"][0]["max_score"] == 8);
    CHECK(results["tests"][0]["output_format"] == "text");
    CHECK(contains(results["tests"][0]["output"].get<std::string>(), "vector<int> cells;"));
}

TEST_CASE("in a browser, the class report has the right figures and runs nobody's text" *
          doctest::skip(!find_browser())) {
    const Classroom room;
    write_tree(room.root / "class", mixed_class());
    REQUIRE(room.grade("class", {"--lesson", "count"}).status == 0);

    // The browser's own parser judges the JUnit file too.
    const Json page = parse_json(run_in_browser(
        room.root / "out/report.html", "const junit = new DOMParser().parseFromString(" +
                                           Json(room.output("junit.xml")).dump(-1, ' ', true) +
                                           R"(, 'text/xml');
        const texts = (root, query) => [...root.querySelectorAll(query)].map(node => node.textContent);
        const heights = [...document.querySelectorAll('.distribution i')].map(bar => bar.clientHeight);
        return {bands: texts(document, '.distribution b').join(' '), heights,
                mistakes: texts(document, '.mistake h3'),
                cells: document.querySelectorAll('.mistake svg circle').length,
                first: texts(document, '.students td')[0],
                projected: document.querySelector('main').innerText,
                injected: document.querySelectorAll('main img, main script, [src], [href]').length,
                junit: ['parsererror', 'testcase', 'failure', 'error'].map(tag => texts(junit, tag).length),
                printed: texts(junit, 'failure')[0]};)"));
    CHECK(page["bands"] == "3 0 0 0 0 0 0 2 0 0 1");
    CHECK(page["heights"][0] > page["heights"][7]);
    CHECK(page["mistakes"] == Json{"missed-edge 2 students, 50%", "compile-error 1 student, 25%"});
    CHECK(page["cells"] == 8 * 6);
    CHECK(page["first"] == "=<img src=x onerror=alert(1)>&\uFFFD");
    CHECK_FALSE(contains(page["projected"].get<std::string>(), "unsure"));
    CHECK(page["injected"] == 0);
    CHECK(page["junit"] == Json{0, 6, 3, 2});
    CHECK(contains(page["printed"].get<std::string>(), "]]></pre><script>"));
}

TEST_CASE("a lesson of one's own is graded from its folder, with no course file") {
    const Classroom room;
    write_file(room.root / "class/edge/count.cpp", counting_from("1"));
    REQUIRE(room.lab({"grade", "class", "--lesson", "20-count/", "--out", "out"}).status == 0);
    CHECK(contains(room.output("grades.csv"), "edge,,7.5,10,failed"));
}

TEST_CASE("a killed run resumes, and a regrade lists the scores that changed") {
    const Classroom room;
    write_tree(room.root / "class", {{"a/count.cpp", counting_from("0")},
                                     {"b/count.cpp", counting_from("1")},
                                     {"c/count.cpp", counting_from("4")}});
    const std::vector<std::string> options{"--lesson", "20", "--threads", "1"};
    REQUIRE(room.grade("class", options).status == 0);
    const std::string whole = room.output("grades.csv");

    // What a kill in mid-write leaves: a torn last line, and no outputs.
    const std::string journal = room.output("journal");
    fs::remove_all(room.root / "out");
    write_file(room.root / "out/journal", journal.substr(0, journal.size() - 20));
    CHECK(contains(room.grade("class", options).out, "2 files had been checked already"));
    CHECK(room.output("grades.csv") == whole);

    write_file(room.root / "class/b/count.cpp", counting_from("1 - 1"));
    CHECK(room.grade("class", options).out.ends_with("since the last run:\n  b: 6 -> 8\n"));
    CHECK(room.output("earlier/grades-1.csv") == whole);

    std::string checks = read_file(room.root / "20-count/checks.cpp");
    write_file(room.root / "20-count/checks.cpp", checks.replace(checks.find("\"3\""), 3, "\"5\""));
    CHECK(room.grade("class", options).out.ends_with("since the last run:\n  c: 0 -> 6\n"));

    CHECK(contains(room.grade("class", {"--lesson", "21"}).err, "holds the grades for 20-count"));
}

TEST_CASE("a stage goes from a Moodle download to a filled-in worksheet") {
    const Classroom room;
    lab::write_zip(room.root / "moodle.zip",
                   {{"Tëst One_1_assignsubmission_file/count.cpp", counting_from("0")},
                    {"Tëst One_1_assignsubmission_file/again.cpp", counting_from("1")},
                    {"Test Two_2_assignsubmission_file/count.cpp", counting_from("0")}});
    write_file(room.root / "sheet.csv",
               "Identifier,Grade,Maximum Grade\nParticipant 2,,12\nParticipant 1,,12\n");
    const Ran ran = room.grade("moodle.zip", {"--stage", "both", "--gradebook", "sheet.csv"});
    REQUIRE_MESSAGE(ran.status == 0, ran.err);
    CHECK(room.output("moodle.csv") ==
          "Identifier,Grade,Maximum Grade\nParticipant 2,8,12\nParticipant 1,11,12\n");
    CHECK(contains(room.output("grades.csv"),
                   "Test Two,2,8,12,incomplete,,,21-again: there is no again.cpp"));
    CHECK(contains(unzip(room.root / "out/moodle-feedback.zip")
                       .at("Tëst One_1_assignsubmission_file/feedback.txt"),
                   "both: 11 of 12 points"));
}

TEST_CASE("submissions are confined unless the instructor says otherwise") {
    const Classroom room;
    const std::string copying =
        "#include \"" + (room.root / "20-count/solution.cpp").string() + "\"\n";
    write_tree(room.root / "class", {{"copier/count.cpp", copying}});
    room.grade("class", {"--lesson", "count"});
    CHECK(contains(room.output("grades.csv"), "copier,,0,8,compile-error"));
    room.grade("class", {"--lesson", "count", "--unconfined"});
    CHECK(contains(room.output("grades.csv"), "copier,,8,8,passed"));
    CHECK(room.grade("class/copier", {"--lesson", "count", "--one-student"}).status == 1);
}

TEST_CASE("grade stops before it gives wrong scores") {
    const Classroom room;
    write_tree(room.root, {{"class/a/count.cpp", counting_from("0")},
                           {"sheet.csv", "Identifier,Grade,Maximum Grade\nParticipant 2,,12\n"}});
    const auto refusal = [](const Ran& ran) { return ran.status == 2 ? ran.err : "it ran"; };
    CHECK(contains(refusal(room.grade("class", {"--gradebook", "sheet.csv"})),
                   "none of these students"));
    CHECK(contains(refusal(room.grade("class", {"--as-nobody"})), "needs --one-student"));
    CHECK(contains(refusal(room.grade(".", {})), "keep --out outside"));
    CHECK(contains(refusal(room.grade("class", {"--stage", "bth"})), "both"));
    write_file(room.root / "20-count/solution.cpp", counting_from("1"));
    CHECK(contains(refusal(room.grade("class", {})), "20-count/solution.cpp itself fails"));
    CHECK_FALSE(fs::exists(room.root / "out/grades.csv"));
}

}  // namespace
}  // namespace inarow::test
