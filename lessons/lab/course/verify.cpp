#include "lessons/lab/course/verify.hpp"

#include <algorithm>
#include <cmath>
#include <concepts>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/catalogue/games.hpp"
#include "lessons/lab/course/builds.hpp"
#include "lessons/lab/course/handout.hpp"
#include "lessons/lab/course/judge.hpp"
#include "lessons/lab/course/proofread.hpp"
#include "lessons/lab/course/toml_file.hpp"
#include "lessons/lab/report/render.hpp"

namespace inarow::lab {
namespace {

constexpr int wrong_answers_format = 1;

// The lesson's own board, then the smallest, the tallest, the widest and the largest.
std::vector<Rules> boards_to_verify(const Lesson& lesson) {
    std::vector<Rules> boards{lesson.own_board};
    const auto add = [&](int width, int height, int connect) {
        Rules board = lesson.own_board;
        board.width = width;
        board.height = height;
        board.connect = std::min({connect, width, height});
        if (lesson.supports(board) && std::ranges::count(boards, board) == 0) {
            boards.push_back(board);
        }
    };
    const BoardRanges& all = lesson.boards;
    add(all.width.least, all.height.least, all.connect.least);
    add(all.width.least, all.height.most, all.connect.most);
    add(all.width.most, all.height.least, all.connect.least);
    add(all.width.most, all.height.most, all.connect.most);
    return boards;
}

std::string run_example(const Lesson& lesson) {
    const host::Source source = lesson.source(lesson_file::example);
    const host::Binary program = host::compile(source, program_build(lesson));
    const host::Finished ran =
        host::run_to_end({.words = {program.path}, .cpu_seconds = 10}, lesson.example_input);
    if (!ran.ending.ok()) throw Error(source.name + " fails:\n" + ran.output.substr(0, 2000));
    return ran.output;
}

void require_failing_starter(const Judge& judge, const Rules& board) {
    const host::Source starter = judge.lesson().source(lesson_file::starter);
    const Report report = judge.check(starter, {.board = board});
    if (report.passed() || report.score() >= 1) {
        throw Error(fmt::format("{} passes on {}", starter.name, describe(board)));
    }
    if (report.faults[0].id == "compile-error") throw Error(report.faults[0].message);
}

void require_passing_solution(const Judge& judge, const Rules& board, std::uint64_t seed) {
    const host::Source solution = judge.lesson().source(lesson_file::solution);
    const Report report = judge.check(solution, {.board = board, .seed = seed});
    if (report.passed() && report.score() > 0.9999) return;
    throw Error(fmt::format("{} does not get full marks on {}, with seed {}:\n{}", solution.name,
                            describe(board), seed, report_text(report)));
}

void require_supplies(const Lesson& lesson) {
    const host::Source solution = lesson.source(lesson_file::solution);
    for (const std::string& name : lesson.supplies) {
        if (solution.text.find(name + '(') != std::string::npos) continue;
        throw Error(
            fmt::format("lesson.toml supplies {}, which is not in {}", name, solution.name));
    }
}

host::Source wrong_source(const Lesson& lesson, const TomlTable& wrong) {
    if (!wrong.has("file") && !wrong.has("edits")) wrong.refuse("edits", "give edits or a file");
    host::Source source = lesson.source(wrong.text("file", std::string(lesson_file::solution)));
    std::erase(source.text, '\r');
    for (const std::vector<std::string>& edit : wrong.text_lists("edits")) {
        if (edit.size() != 2) wrong.refuse("edits", R"(each is ["old text", "new text"])");
        const std::size_t at = source.text.find(edit[0]);
        if (at == std::string::npos) {
            wrong.refuse("edits", in_quotes(edit[0]) + " is not in " + source.name);
        }
        source.text.replace(at, edit[0].size(), edit[1]);
    }
    return source;
}

void require_diagnosis(const Judge& judge, const TomlTable& wrong) {
    wrong.allow({"fault", "file", "edits", "says", "score"});
    const std::string id = wrong.text("fault");
    const Report report =
        judge.check(wrong_source(judge.lesson(), wrong), {.board = judge.lesson().own_board});
    if (report.passed()) wrong.refuse("fault", "this wrong answer passes");
    const Fault& first = report.faults[0];
    const std::string found = fmt::format("it gets {}: {}", first.id, first.message);
    if (first.id != id) wrong.refuse("fault", fmt::format("expected {}, but {}", id, found));
    if (first.message.find(wrong.text("says", "")) == std::string::npos)
        wrong.refuse("says", found);
    if (report.score() >= 1) wrong.refuse("fault", "this wrong answer gets full marks");
    if (wrong.has("score") && std::abs(report.score() - wrong.number("score")) > 0.005) {
        wrong.refuse("score", fmt::format("it scores {:.3f}", report.score()));
    }
}

std::vector<TomlTable> read_wrong_answers(const Lesson& lesson) {
    if (!lesson.has(lesson_file::wrong_answers)) return {};
    const TomlTable file =
        TomlTable::read(lesson.folder / lesson_file::wrong_answers, wrong_answers_format);
    file.allow({"wrong"});
    return file.tables("wrong");
}

// Runs one step, whose Error is a problem that does not stop the others.
template <std::invocable Step>
void attempt(Verification& found, Step step) {
    try {
        step();
    } catch (const std::exception& error) {
        found.problems.emplace_back(error.what());
    }
}

void verify_prose(const Lesson& lesson, bool fill, Verification& found) {
    const std::string output = run_example(lesson);
    if (fill) fill_blocks(lesson, output);
    const std::vector<std::string> untrue = proofread(lesson, output);
    found.problems.insert(found.problems.end(), untrue.begin(), untrue.end());
    if (!untrue.empty()) return;
    for (const Rules& board : boards_to_verify(lesson)) {
        if (!handout(lesson, board).starts_with("# ")) {
            throw Error(lesson.name + "/README.md must begin with its # title");
        }
        if (hints(lesson, board).empty() && lesson.has(lesson_file::hints)) {
            throw Error(lesson.name + "/hints.md must begin each hint with a ## heading");
        }
    }
}

void verify_checks(const Lesson& lesson, Verification& found) {
    const Judge judge(lesson);
    attempt(found, [&] { require_failing_starter(judge, lesson.own_board); });
    attempt(found, [&] {
        for (const Rules& board : boards_to_verify(lesson)) {
            require_passing_solution(judge, board, static_cast<std::uint64_t>(++found.boards));
        }
    });
    for (const TomlTable& wrong : read_wrong_answers(lesson)) {
        ++found.wrong_answers;
        attempt(found, [&] { require_diagnosis(judge, wrong); });
    }
}

}  // namespace

Verification verify_lesson(const Lesson& lesson, bool fill) {
    Verification found;
    attempt(found, [&] { verify_prose(lesson, fill, found); });
    attempt(found, [&] { require_supplies(lesson); });
    attempt(found, [&] { verify_checks(lesson, found); });
    return found;
}

}  // namespace inarow::lab
