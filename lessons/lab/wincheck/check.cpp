#include "lessons/lab/wincheck/check.hpp"

#include <future>

#include "lessons/lab/wincheck/diagnosis.hpp"
#include "lessons/lab/wincheck/marks.hpp"

namespace inarow::lab {
namespace {

// A `has_won` sees no difference between these and the rules that it was given.
Rules as_has_won_sees(const Rules& rules) {
    validate(rules);
    validate_for_grid(rules);
    return {rules.width, rules.height, rules.connect,
            rules.has_gravity() ? Placement::gravity : Placement::anywhere};
}

Depth depth_of_board(std::size_t index) {
    return index == 0 ? Depth::thorough : Depth::light;
}

}  // namespace

std::vector<Rules> standard_boards() {
    constexpr Placement anywhere = Placement::anywhere;
    // Each of the first few differs from 7x6 in one respect, so that a failure names its cause.
    return {Rules{},
            {5, 7, 4},
            {9, 5, 4},
            {7, 7, 4},
            {4, 4, 4},
            {8, 3, 4},
            {3, 9, 4},
            {7, 6, 5},
            {7, 6, 3},
            {8, 6, 6},
            {4, 3, 2},
            {7, 6, 4, anywhere},
            {3, 3, 3, anywhere},
            {4, 6, 3, anywhere},
            {6, 6, 5, anywhere}};
}

Report check_has_won(host::Guest& guest, const host::Source& source, const WinCheckPlan& plan) {
    if (plan.boards.empty()) throw Error("a win check needs a board to be tried on");
    Examiner examiner(guest, plan.function, plan.seed);
    std::vector<Exam> exams;
    for (const Rules& rules : plan.boards) {
        if (plan.progress) plan.progress(exams.size(), plan.boards.size());
        exams.push_back(examiner.examine(as_has_won_sees(rules), depth_of_board(exams.size())));
    }
    return {mark_exams(exams), diagnose(exams, examiner, source)};
}

Report compile_error_report(const host::CompileError& error) {
    return {{{"compiles", 1, 0}}, {{"compile-error", error.what()}}};
}

Report check_win_check_file(const host::Source& source, const WinCheckPlan& plan) {
    std::vector<Rules> boards;
    for (const Rules& rules : plan.boards) boards.push_back(as_has_won_sees(rules));
    // The games are made while the compiler runs.
    const auto trials = std::async(std::launch::async, [&] {
        for (std::size_t index = 0; index < boards.size(); ++index) {
            trials_for(boards[index], plan.seed, depth_of_board(index));
        }
    });
    try {
        host::Guest guest(host::compile(source, {.adapter = std::string(host::has_won_adapter)}));
        return check_has_won(guest, source, plan);
    } catch (const host::CompileError& error) {
        return compile_error_report(error);
    }
}

}  // namespace inarow::lab
