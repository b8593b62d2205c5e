// class-bench [STUDENTS [FOLDER]]: grades a generated class for 08-any-size, confined, and checks
// every score. The target is 300 students in under 60 s on two cores; ten times as many should take
// at most 11 times as long, in about the same memory. With FOLDER, the class and its results stay.

#include <sys/resource.h>

#include <array>
#include <chrono>
#include <map>

#include <fmt/format.h>

#include "games/base/numbers.hpp"
#include "games/base/parallel.hpp"
#include "lessons/lab/commands/instructor.hpp"
#include "lessons/lab/course/judge.hpp"
#include "lessons/lab/grading/assignment.hpp"
#include "lessons/lab/grading/csv.hpp"

namespace inarow::lab {
namespace {

constexpr std::string_view scanning = R"(
bool has_won(const Grid& grid, Piece piece) {
    const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};
    for (int row = 0; row < grid.rows(); ++row)
        for (int column = 0; column < grid.columns(); ++column)
            for (int way = 0; way < 4; ++way) {
                int run = 0, r = row, c = column;
                while (grid.contains(r, c) && grid.at(r, c) == piece) {
                    ++run, r += steps[way][0], c += steps[way][1];
                }
                if (run >= grid.connect()) return true;
            }
    return false;
})";

constexpr std::string_view counting_outward = R"(
int run(const Grid& grid, Piece piece, int r, int c, int dr, int dc) {
    r += dr, c += dc;
    if (!grid.contains(r, c) || grid.at(r, c) != piece) return 0;
    return 1 + run(grid, piece, r, c, dr, dc);
}
bool has_won(const Grid& grid, Piece piece, inarow::Cell last) {
    const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};
    for (const auto& step : steps) {
        const int ahead = run(grid, piece, last.row, last.column, step[0], step[1]);
        const int behind = run(grid, piece, last.row, last.column, -step[0], -step[1]);
        if (1 + ahead + behind >= grid.connect()) return true;
    }
    return false;
})";

// One way of answering, as an edit to a right answer, and the fault that it should be given.
struct Style {
    std::string_view code;
    std::string_view before = {};
    std::string_view after = {};
    std::string_view fault = {};

    std::string text() const {
        std::string edited(code);
        edited.replace(edited.find(before), before.size(), after);
        return "#include <inarow/grid.hpp>\nusing inarow::Grid;\nusing inarow::Piece;\n" + edited;
    }
};

constexpr auto right_styles = std::to_array<Style>({{scanning}, {counting_outward}});
constexpr Style looping{scanning, "++run, r += steps[way][0], c += steps[way][1];", "++run;",
                        "hang"};
constexpr auto wrong_styles = std::to_array<Style>({
    {scanning, "way < 4", "way < 3", "missed-direction"},
    {scanning, "grid.contains(r, c) && ", "", "off-board"},
    {scanning, "run >= grid.connect()", "run >= 4", "fixed-size"},
    {scanning, "grid.at(r, c) == piece", "grid.at(r, c) != Piece::none", "counts-opponent"},
    {scanning, "return false;", "return false", "compile-error"},
    {counting_outward, "1 + ahead + behind", "2 + ahead + behind", "counts-short"},
    {counting_outward, ">= grid.connect()", "== grid.connect()", "missed-long"},
    {counting_outward, "1 + ahead + behind", "1 + (ahead > behind ? ahead : behind)",
     "missed-middle"},
});

// Of every 30 students, 15 are wrong, one of them by looping for ever, and 4 include <iostream>.
const Style& style_of(std::size_t student) {
    if (student % 30 == 1) return looping;
    return student % 2 == 0 ? right_styles.at(student / 2 % right_styles.size())
                            : wrong_styles.at(student / 2 % wrong_styles.size());
}

// No two files are the same, so no result can be reused.
void write_class(const fs::path& folder, std::size_t students) {
    for (std::size_t student = 0; student < students; ++student) {
        write_file(folder / fmt::format("student_{0}_{0}_win_check.cpp", student),
                   fmt::format("{}{}\nint student_number = {};\n",
                               student % 30 >= 26 ? "#include <iostream>\n" : "",
                               style_of(student).text(), student));
    }
}

// A student should get their style's fault, and the score that it gets when checked alone.
std::size_t count_unexpected(const fs::path& grades, std::size_t students) {
    const Judge judge(lesson_at_or_named("08-any-size"));
    const CsvTable table = read_csv(grades, {"student"}).value();
    std::map<const Style*, Points> alone;
    std::size_t unexpected = students - table.rows.size();
    for (const CsvRow& row : table.rows) {
        const auto cell = [&](std::string_view heading) {
            return row[table.column(heading).value()];
        };
        const Style& style = style_of(std::stoul(cell("id")));
        if (!alone.contains(&style)) {
            alone[&style] =
                default_points.times(judge.check({"win_check.cpp", style.text()}, {}).score());
        }
        const bool full_marks = cell("score") == cell("max_score");
        if (cell("score") == alone[&style].text() && cell("mistakes") == style.fault &&
            full_marks == style.fault.empty()) {
            continue;
        }
        ++unexpected;
        fmt::print("student {}: {} '{}', expected {} '{}'\n", cell("id"), cell("score"),
                   cell("mistakes"), alone[&style].text(), style.fault);
    }
    return unexpected;
}

// The grader's own. Beside it, each core has one compiler or runner, whatever the size of the
// class.
long peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

int run_benchmark(std::size_t students, const fs::path& folder) {
    write_class(folder / "class", students);
    cli::Options options("inarow-lab grade", "",
                         {folder / "class", "--lesson", "08-any-size", "--out", folder / "out"});
    const auto start = std::chrono::steady_clock::now();
    commands::grade(options);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    fmt::print("\n{} students in {:.1f} s on {} cores. The grader's peak memory was {} MB.\n",
               students, time.count(), core_count(), peak_megabytes());
    const std::size_t unexpected = count_unexpected(folder / "out/grades.csv", students);
    fmt::print("{} of {} scores are as expected.\n", students - unexpected, students);
    return unexpected == 0 ? 0 : 1;
}

}  // namespace
}  // namespace inarow::lab

int main(int argc, char** argv) {
    using namespace inarow;
    try {
        const auto students = argc > 1 ? parse_integer(argv[1], "STUDENTS", 1, 100'000) : 300;
        const ScratchFolder scratch;
        if (argc > 2 && fs::exists(argv[2])) throw Error("FOLDER must be new");
        return lab::run_benchmark(static_cast<std::size_t>(students),
                                  argc > 2 ? argv[2] : scratch.path());
    } catch (const std::exception& error) {
        fmt::print(stderr, "class-bench: {}\n", error.what());
        return 2;
    }
}
