#include "lessons/lab/wincheck/faults.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <inarow/notation/moves.hpp>

#include "lessons/lab/wincheck/finding.hpp"
#include "lessons/lab/wincheck/shrink.hpp"

namespace inarow::lab {
namespace {

using host::Outcome;

constexpr std::size_t most_findings = 3;
constexpr std::size_t kept_print_size = 2000;
constexpr int shrink_questions = 600;
constexpr int shrink_questions_for_a_crash = 20;  // each may cost a new process

std::string moves_text(const Rules& rules, const Cells& cells) {
    const AnyGame game(rules);
    std::vector<Move> moves;
    for (const Cell cell : cells) moves.push_back(Move::place(game.square_of(cell)));
    return move_list(game, moves);
}

// A fault with its game filled in. `reply` is what the code made of that game.
Fault fault_showing(const Rules& rules, const Cells& moves, const host::Reply& reply) {
    const Scene scene(rules, moves);
    const std::vector<Run> lines = scene.lines();
    Fault fault{.game = ShownGame{rules, moves_text(rules, moves)},
                .picture = Picture{scene.grid, scene.last},
                .question = fmt::format("has_won for {}, who just played row {}, column {} "
                                        "(counting from 0)",
                                        symbol(scene.piece), scene.last.row, scene.last.column),
                .expected = lines.empty() ? "false" : "true",
                .actual = "no answer",
                .printed = reply.printed.substr(0, kept_print_size)};
    if (!lines.empty()) fault.picture->marked = lines[0].cells();
    return fault;
}

Fault failure_fault(const Exam& exam, Examiner& examiner, const host::Source& source) {
    host::Reply failure = exam.failure;
    const auto fails_alike = [&](const Scene& scene) {
        host::Reply reply = examiner.ask(scene);
        if (reply.outcome != failure.outcome || reply.line != failure.line) return false;
        failure = std::move(reply);
        return true;
    };
    const Outcome outcome = failure.outcome;
    Cells moves = std::ranges::find_if(exam.answers, &Answer::failed)->trial->moves;
    if (!is_costly(outcome)) {
        const bool survives = outcome == Outcome::off_board || outcome == Outcome::exception;
        moves = shrink(exam.rules, moves, fails_alike,
                       survives ? shrink_questions : shrink_questions_for_a_crash);
    }
    const bool waits = outcome == Outcome::hang && !failure.detail.empty();
    Fault fault = fault_showing(exam.rules, moves,
                                waits ? failure : examiner.ask_afresh(Scene(exam.rules, moves)));
    fault.id = host::fault_id(outcome);
    fault.message = host::explain(failure, source);
    if (outcome == Outcome::off_board) {
        fault.message += fmt::format(
            "\nRows go from 0 to {} and columns from 0 to {}. Test grid.contains(row, column) "
            "before you read the cell.",
            exam.rules.height - 1, exam.rules.width - 1);
    }
    return fault;
}

Fault wrong_answer_fault(const Exam& exam, const Finding& finding, Examiner& examiner) {
    const Trial& shortest = **std::ranges::min_element(
        finding.trials, {}, [](const Trial* trial) { return trial->moves.size(); });
    const auto is_wrong = [&](const host::Reply& reply) {
        return reply.answered() && (reply.numbers[0] != 0) != shortest.wins;
    };
    const auto still_shows = [&](const Scene& scene) {
        return scene.lines().empty() != shortest.wins &&
               (!finding.evidence || !finding.evidence(scene).empty()) &&
               is_wrong(examiner.ask(scene));
    };
    const Cells moves = shrink(exam.rules, shortest.moves, still_shows, shrink_questions);
    const Scene scene(exam.rules, moves);
    const host::Reply fresh = examiner.ask_afresh(scene);
    Fault fault = fault_showing(exam.rules, moves, fresh);
    fault.actual = shortest.wins ? "false" : "true";
    if (fresh.answered() && !is_wrong(fresh)) {
        fault.id = "other";
        fault.message =
            "Your answer for this board is right when it is asked first, and wrong after other "
            "boards. A global or static variable keeps its value from one call to the next: make "
            "it a local variable.";
        return fault;
    }
    fault.id = finding.id;
    fault.message = finding.message;
    if (finding.evidence) fault.picture->marked = finding.evidence(scene);
    return fault;
}

}  // namespace

std::vector<Fault> faults_in(const Exam& exam, Examiner& examiner, const host::Source& source) {
    std::vector<Fault> faults;
    if (std::ranges::any_of(exam.answers, &Answer::failed)) {
        faults.push_back(failure_fault(exam, examiner, source));
    }
    std::vector<Finding> findings = explain_wrong_answers(exam);
    findings.resize(std::min(findings.size(), most_findings));
    for (const Finding& finding : findings) {
        Fault fault = wrong_answer_fault(exam, finding, examiner);
        const bool vague = fault.id == "other";
        if (!vague || faults.empty()) faults.push_back(std::move(fault));
        if (vague) break;
    }
    return faults;
}

}  // namespace inarow::lab
