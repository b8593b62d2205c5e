#include "lessons/lab/wincheck/diagnosis.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "games/catalogue/games.hpp"
#include "lessons/lab/wincheck/faults.hpp"
#include "lessons/lab/wincheck/finding.hpp"

namespace inarow::lab {
namespace {

constexpr Rules connect_four{};

Rules resized(Rules rules, int width, int height) {
    rules.width = width;
    rules.height = height;
    return rules;
}

Rules with_placement(Rules rules, Placement placement) {
    rules.placement = placement;
    return rules;
}

// Some causes show only in which boards fail. These tests try boards that tell them apart, whether
// or not the plan has them: they change a fault's name, and never the verdict or the marks.
class BoardDiagnosis {
public:
    BoardDiagnosis(Examiner& examiner, const host::Source& source, std::span<const Exam> exams)
        : examiner_(examiner), source_(source), exams_(exams) {}

    std::vector<Fault> faults() {
        const auto failed = std::ranges::find_if_not(exams_, &Exam::passed);
        if (failed == exams_.end()) return {};
        const Rules& rules = failed->rules;
        std::vector<Fault> faults = faults_in(*failed, examiner_, source_);
        if (failed != exams_.begin()) {
            sound_ = exams_[0].rules;
        } else if (rules != connect_four && examiner_.passes(connect_four)) {
            sound_ = connect_four;
        }
        if (swaps_axes(rules, faults[0])) return {swapped_axes(faults[0])};
        if (!sound_) {
            name_constant_true(*failed, faults[0]);
            return faults;
        }
        if (!rules.has_gravity() && examiner_.passes(with_placement(rules, Placement::gravity))) {
            return {assumes_gravity(faults[0])};
        }
        if (with_placement(rules, sound_->placement) == *sound_) return faults;
        faults = {fixed_size(faults[0])};
        add_gravity_fault(faults);
        return faults;
    }

private:
    std::string praise() const {
        if (!sound_) return {};
        return fmt::format("Your check is right for {}. ",
                           sound_ == connect_four ? "Connect Four" : describe(*sound_));
    }

    bool swaps_axes(const Rules& rules, const Fault& fault) {
        const int width = rules.width;
        const int height = rules.height;
        if (width == height) return false;
        // Sizes that are typed in, the wrong way round, suit just the board on its side.
        const bool bounds = fault.id == "missed-edge" || fault.actual == "no answer";
        if (bounds && !sound_ && examiner_.passes(resized(rules, height, width))) return true;
        return examiner_.passes(resized(rules, width, width)) &&
               examiner_.passes(resized(rules, height, height));
    }

    Fault swapped_axes(Fault fault) const {
        const Rules& rules = fault.game->rules;
        fault.message = fmt::format(
            "{}You mix up rows and columns, which a square board would hide. This board has {} "
            "rows and {} columns: a row goes with grid.rows(), a column with grid.columns(), and "
            "grid.at takes the row first.\n{}",
            praise(), rules.height, rules.width, symptom(fault));
        fault.id = "swapped-axes";
        return fault;
    }

    Fault assumes_gravity(Fault fault) const {
        fault.message = fmt::format(
            "{}It relies on pieces falling, though. In a game such as tic-tac-toe, a piece may "
            "have empty cells under it, and the last piece may have others above it.\n{}",
            praise(), symptom(fault));
        fault.id = "assumes-gravity";
        return fault;
    }

    Fault fixed_size(Fault fault) const {
        const Rules& rules = fault.game->rules;
        std::vector<std::string> suspects;
        const auto suspect = [&](int Rules::*number, const char* call) {
            if (rules.*number == (*sound_).*number) return;
            suspects.push_back(fmt::format("grid.{}() is {}", call, (*sound_).*number));
        };
        suspect(&Rules::height, "rows");
        suspect(&Rules::width, "columns");
        suspect(&Rules::connect, "connect");
        fault.message = fmt::format(
            "{}It goes wrong on {}x{} with {} in a row. Look for a number, or a step, that is "
            "right only when {}.\n{}",
            praise(), rules.width, rules.height, rules.connect, listed(suspects, "or"),
            symptom(fault));
        fault.id = "fixed-size";
        return fault;
    }

    // A crash is worth telling in full. Of a wrong answer the first sentence has the facts, and the
    // advice after it is for another cause.
    static std::string symptom(const Fault& fault) {
        if (fault.actual == "no answer" || fault.id == "other") return fault.message;
        return fault.message.substr(0, fault.message.find(". ") + 1);
    }

    void add_gravity_fault(std::vector<Fault>& faults) {
        const auto twin =
            std::ranges::find(exams_, with_placement(*sound_, Placement::anywhere), &Exam::rules);
        if (twin == exams_.end() || twin->passed()) return;
        const std::vector<Fault> more = faults_in(*twin, examiner_, source_);
        if (!more.empty() && more[0].id != "other") faults.push_back(assumes_gravity(more[0]));
    }

    // Counting the last piece once for each direction already makes four. A longer line shows it.
    void name_constant_true(const Exam& exam, Fault& fault) {
        if (!std::ranges::all_of(exam.answers, &Answer::says_won)) return;
        const Rules longer{7, 6, 6, exam.rules.placement};
        for (const Finding& finding :
             explain_false_alarms(examiner_.examine(longer, Depth::light))) {
            if (finding.id != "carries-count") continue;
            fault.id = finding.id;
            fault.message = "You answer true on every board. " + finding.message;
        }
    }

    Examiner& examiner_;
    const host::Source& source_;
    std::span<const Exam> exams_;
    std::optional<Rules> sound_;  // a board on which the code is right
};

}  // namespace

std::vector<Fault> diagnose(std::span<const Exam> exams, Examiner& examiner,
                            const host::Source& source) {
    return BoardDiagnosis(examiner, source, exams).faults();
}

}  // namespace inarow::lab
