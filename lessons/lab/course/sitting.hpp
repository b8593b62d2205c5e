/// @file
/// The lesson::Lab that a lesson's checks are given.
#pragma once

#include <optional>

#include <inarow_lesson/checks.hpp>

#include "games/host/guest.hpp"
#include "lessons/lab/course/judge.hpp"
#include "lessons/lab/course/referee.hpp"

namespace inarow::lab {

/// One compiled file being examined: it puts the checks' questions to a Guest, and fills in a
/// Report.
class Sitting final : public lesson::Lab {
public:
    Sitting(const Lesson& lesson, const host::Source& source, const host::Binary& library,
            const Conditions& conditions);

    /// Runs a lesson's checks, once.
    Report run(decltype(&check_lesson) checks);

    void award(const std::string& name, double weight, double credit) override;
    void note(const std::string& text) override;
    bool check_has_won(double weight, const std::vector<Rules>& games) override;

    lesson::Answer ask(const lesson::Question& question) override;
    std::vector<lesson::Answer> ask_all(const std::vector<lesson::Question>& questions) override;
    lesson::Answer try_ask(const lesson::Question& question) override;

    const Rules& rules() const override { return rules_; }
    int random(int bound) override { return random_.below(bound); }
    lesson::Position position(const Rules& rules, const std::string& moves) override {
        return referee_.position(rules, moves);
    }
    lesson::Position play(const lesson::Position& from, Cell cell) override {
        return referee_.play(from, cell);
    }
    std::vector<lesson::Position> random_game(const Rules& rules) override {
        return referee_.random_game(rules, random_);
    }
    bool has_line(const Grid& grid, Piece piece) override { return referee_.has_line(grid, piece); }
    Cell move_of(const std::string& player, const lesson::Position& position) override;

private:
    void begin_part(const std::string& name, double weight) override;
    void record(const lesson::Question* question, const lesson::Mistake& mistake) override;
    lesson::Answer answer_from(const lesson::Question& question, const host::Reply& reply);
    void require_answer(const lesson::Question& question, const lesson::Answer& answer);
    void add_fault(Fault fault);

    const host::Source& source_;
    Rules rules_;
    std::uint64_t seed_;
    std::chrono::milliseconds call_time_;
    host::Guest guest_;
    Random random_;
    Referee referee_;
    Report report_;
    std::size_t part_ = 0;

    /// What the latest call printed, if it failed. Such a call is too costly to make again.
    std::optional<std::string> last_words_;
};

}  // namespace inarow::lab
