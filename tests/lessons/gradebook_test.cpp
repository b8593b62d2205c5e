#include "lessons/lab/grading/gradebook.hpp"

#include <doctest/doctest.h>

#include "tests/support/programs.hpp"

namespace inarow::lab {
namespace {

Grade graded(Student student, double score, Status status = Status::failed, std::string note = {}) {
    return {std::move(student), {{status, Points::nearest(score), std::move(note)}}};
}

FilledGradebook fill_sheet(const std::string& sheet, const std::vector<Grade>& grades,
                           const GradebookColumns& columns = {}) {
    const Assignment assignment{"lab", {Task{}}};
    const ScratchFolder folder;
    write_file(folder.path() / "sheet.csv", sheet);
    return Gradebook(folder.path() / "sheet.csv", columns, assignment).fill(grades);
}

constexpr const char* canvas_export =
    "Student,ID,SIS Login ID,Section,Quiz (7),Lab (8),Current Score\r\n"
    ",,,,,Manual Posting,\r\n"
    "    Points Possible,,,,5.00,20.00,(read only)\r\n"
    "\"Test, One\",11,one,A,4,,80\r\n"
    "\"Test, One\",12,twin,A,3,9,60\r\n"
    "=1+1,13,three,A,2,EX,40\r\n"
    "\"Test, Four\",14,four,A,1,15,20\r\n"
    "\"Test, Five\",15,five,A,1,6,20\r\n";

TEST_CASE("a Canvas export keeps its people and gains one assignment's scores") {
    const auto filled =
        fill_sheet(canvas_export, {graded({"one", "11", Platform::canvas}, 7.5),
                                   graded({"one", "12", Platform::canvas}, 10),
                                   graded({"three", "13", Platform::canvas}, 1),
                                   graded({"five", "15", Platform::canvas}, 0, Status::ambiguous),
                                   graded({"moodler", "14", Platform::moodle}, 1)});
    CHECK(filled.text ==
          "Student,ID,SIS Login ID,Section,Lab (8)\n"
          ",,,,Manual Posting\n"
          "Points Possible,,,,20.00\n"
          "\"Test, One\",11,one,A,15\n"
          "\"Test, One\",12,twin,A,20\n"
          "'=1+1,13,three,A,EX\n"
          "\"Test, Four\",14,four,A,15\n"
          "\"Test, Five\",15,five,A,6\n");
    CHECK(filled.remarks ==
          std::vector<std::string>{"Scores were scaled from 10 points to the gradebook's 20",
                                   "Left as they were: three_13 (excused); five_15 (ambiguous)",
                                   "Not in the gradebook: moodler_14",
                                   "1 row with no submission left as before"});
}

TEST_CASE("folders are matched by a column that the instructor names") {
    CHECK(test::contains(
        fill_sheet(canvas_export, {graded({"Twin"}, 5)}, {"SIS Login ID", "quiz"}).text,
        "twin,A,2.5\n"));
}

TEST_CASE("an export with semicolons keeps them, with its decimal commas and byte-order mark") {
    CHECK(fill_sheet("\uFEFFStudent;ID;Section;Week 3 (8)\nPoints Possible;;;10,00\nTëst;11;A;\n",
                     {graded({"", "11", Platform::canvas}, 7.25)})
              .text ==
          "\uFEFFStudent;ID;Section;Week 3 (8)\nPoints Possible;;;\"10,00\"\nTëst;11;A;\"7,25\"\n");
}

TEST_CASE("a Moodle worksheet keeps every other cell, and the instructor's own comments") {
    const std::string header =
        "Identifier,Full name,Grade,Maximum Grade,Modified,Feedback comments\n";
    CHECK(
        fill_sheet(
            header + "Participant 1,One,,100.00,-,\nParticipant 2,Two,3,100.00,-,\"Well\ndone\"\n",
            {graded({"", "1", Platform::moodle}, 0, Status::missing, "only <b>.pdf"),
             graded({"", "2", Platform::moodle}, 9.99)})
            .text ==
        header +
            "Participant 1,One,0,100.00,-,\"Automatic check: missing; only &#60;b&#62;.pdf\"\n"
            "Participant 2,Two,99.9,100.00,-,\"Well\ndone\"\n");
    CHECK(fill_sheet("ID,Bewertung,Bestwertung\nTeilnehmer/in1,,10\n",
                     {graded({"", "1", Platform::moodle}, 4)}, {"ID", "Bewertung", "Bestwertung"})
              .text == "ID,Bewertung,Bestwertung\nTeilnehmer/in1,4,10\n");
}

TEST_CASE("the maximum is found wherever its label is, and its absence is reported") {
    const std::vector grades{graded({"", "11", Platform::canvas}, 5)};
    CHECK(fill_sheet("ID,Student,Lab (8)\n,Mögliche Punkte,40\n11,T,\n", grades)
              .text.ends_with("T,20\n"));
    CHECK(fill_sheet("ID,Student,Lab (8)\n11,T,\n", grades).remarks.at(0) ==
          "The gradebook gives no maximum, so scores are out of 10");
}

TEST_CASE("a column is never guessed") {
    using doctest::Contains;
    CHECK_THROWS_WITH(fill_sheet("Student,ID,Section,A (1),B (2)\n", {}),
                      Contains("--grade-column"));
    CHECK_THROWS_WITH(fill_sheet("Student,ID,Section,Last week (1)\nT,1,A,9\n", {}),
                      Contains("Last week (1)"));
    CHECK_THROWS_WITH(fill_sheet("Name,Mark\n", {}), Contains("--id-column"));
    CHECK_THROWS_WITH(fill_sheet("Identifier,Grade,Scale\n", {}), Contains("--max-column"));
    CHECK_THROWS_WITH(fill_sheet("Identifier,Grade,Maximum Grade\nP 1,,ten\n", {}),
                      Contains("not a number"));
    CHECK_THROWS_WITH(fill_sheet("Identifier,Grade,Maximum Grade\n\"P 1,,10\n", {}),
                      Contains("cut short"));
}

TEST_CASE("a near miss never rounds up to full marks") {
    CHECK(default_points.times(0.99999).text() == "9.99");
    CHECK(default_points.times(1.0 / 3).text() == "3.33");
    CHECK(default_points.times(1).text() == "10");
}

}  // namespace
}  // namespace inarow::lab
