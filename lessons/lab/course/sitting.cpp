#include "lessons/lab/course/sitting.hpp"

#include <algorithm>

#include "lessons/lab/wincheck/check.hpp"

namespace inarow::lab {
namespace {

// The part of a fault that comes from the question.
void show_question(Fault& fault, const lesson::Question& question, const lesson::Mistake& mistake) {
    fault.question = question.text;
    if (!mistake.draw || mistake.board) return;
    fault.picture = Picture{question.call.grid, {}, mistake.marked};
    if (!question.position) return;
    fault.picture->last = question.position->last;
    if (!question.position->moves.empty()) {
        fault.game = ShownGame{question.position->rules, question.position->moves};
    }
}

}  // namespace

Sitting::Sitting(const Lesson& lesson, const host::Source& source, const host::Binary& library,
                 const Conditions& conditions)
    : source_(source),
      rules_(lesson.board_for(conditions.board)),
      seed_(conditions.seed),
      call_time_(lesson.call_time),
      guest_(library, {.call_time = lesson.call_time, .total_time = lesson.total_time}),
      random_(conditions.seed) {}

Report Sitting::run(decltype(&check_lesson) checks) {
    try {
        checks(*this);
    } catch (const lesson::PartFailed&) {  // outside every part, so the later parts never ran
        report_.checks = {{"runs", 1, 0}};
    }
    if (report_.checks.empty()) throw Error("the lesson's checks have no parts");
    return std::move(report_);
}

void Sitting::begin_part(const std::string& name, double weight) {
    part_ = report_.checks.size();
    award(name, weight, 1);
}

void Sitting::award(const std::string& name, double weight, double credit) {
    report_.checks.push_back({name, weight, std::clamp(credit, 0.0, 1.0)});
}

void Sitting::note(const std::string& text) {
    report_.notes.push_back(text);
}

void Sitting::add_fault(Fault fault) {
    const auto same = [&](const Fault& known) { return known.id == fault.id; };
    if (std::ranges::none_of(report_.faults, same)) report_.faults.push_back(std::move(fault));
}

void Sitting::record(const lesson::Question* question, const lesson::Mistake& mistake) {
    if (part_ < report_.checks.size()) {
        report_.checks[part_].credit = std::clamp(mistake.credit, 0.0, 0.99);
    }
    Fault fault{.id = mistake.id,
                .message = mistake.message,
                .expected = mistake.expected,
                .actual = mistake.actual};
    if (mistake.board) fault.picture = Picture{*mistake.board, {}, mistake.marked};
    if (question != nullptr) {
        show_question(fault, *question, mistake);
        if (mistake.prints) fault.printed = last_words_ ? *last_words_ : try_ask(*question).printed;
    }
    add_fault(std::move(fault));
}

bool Sitting::check_has_won(double weight, const std::vector<Rules>& games) {
    Report found = lab::check_has_won(
        guest_, source_, {.boards = games.empty() ? standard_boards() : games, .seed = seed_});
    for (const CheckResult& check : found.checks) {
        award(check.name, weight * check.weight, check.credit);
    }
    const bool passed = found.passed();
    for (Fault& fault : found.faults) add_fault(std::move(fault));
    return passed;
}

lesson::Answer Sitting::answer_from(const lesson::Question& question, const host::Reply& reply) {
    lesson::Answer answer{question.call, reply.printed};
    if (reply.answered()) {
        last_words_.reset();
        answer.call.cell = reply.cell;
        std::ranges::copy(reply.numbers, std::begin(answer.call.numbers));
        if (reply.grid) answer.call.grid = *reply.grid;
        return answer;
    }
    last_words_ = reply.printed;
    answer.trouble = host::fault_id(reply.outcome);
    answer.explanation = host::explain(reply, source_);
    // One endless loop is likely to meet every later part too, and need not cost as much again.
    if (reply.outcome == host::Outcome::hang) guest_.set_call_time(call_time_ / 4);
    return answer;
}

void Sitting::require_answer(const lesson::Question& question, const lesson::Answer& answer) {
    if (!answer.trouble.empty()) fail(question, {answer.trouble, answer.explanation});
}

lesson::Answer Sitting::try_ask(const lesson::Question& question) {
    return answer_from(question, guest_.ask_aloud(question.call, question.input));
}

lesson::Answer Sitting::ask(const lesson::Question& question) {
    lesson::Answer answer = try_ask(question);
    require_answer(question, answer);
    return answer;
}

std::vector<lesson::Answer> Sitting::ask_all(const std::vector<lesson::Question>& questions) {
    std::vector<host::Call> calls;
    calls.reserve(questions.size());
    for (const lesson::Question& question : questions) calls.push_back(question.call);
    std::vector<lesson::Answer> answers;
    answers.reserve(questions.size());
    for (const host::Reply& reply : guest_.ask(calls)) {
        const lesson::Question& question = questions[answers.size()];
        answers.push_back(answer_from(question, reply));
        if (reply.outcome == host::Outcome::off_board) last_words_.reset();  // cheap to ask again
        require_answer(question, answers.back());
    }
    return answers;
}

Cell Sitting::move_of(const std::string& player, const lesson::Position& position) {
    return referee_.move_of(player, position, static_cast<std::uint64_t>(random_.below(1 << 30)));
}

}  // namespace inarow::lab
