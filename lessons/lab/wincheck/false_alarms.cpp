// A theory is believed only if it predicts both ways: the code is fooled where the theory says it
// must be, and almost nowhere that the theory says it cannot be.

#include <algorithm>

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "lessons/lab/wincheck/finding.hpp"
#include "lessons/lab/wincheck/theories.hpp"

namespace inarow::lab {
namespace {

constexpr std::size_t most_scenes = 5000;  // of each answer: plenty, and a big board has far more
constexpr double most_stray_alarms = 0.02;
constexpr double most_contradictions = 0.25;  // of the boards that were rightly called no win

// Boards with no line, by what the code said of them.
struct Sightings {
    std::vector<Scene> alarms;
    std::vector<const Trial*> alarm_trials;
    std::vector<Scene> quiet;
};

Sightings sightings_in(const Exam& exam) {
    Sightings sightings;
    const std::size_t stride = exam.answers.size() / most_scenes + 1;
    const auto alarm = [](const Answer& answer) { return answer.wrong() && answer.says_won; };
    const bool few_alarms =
        static_cast<std::size_t>(std::ranges::count_if(exam.answers, alarm)) < most_scenes / 10;
    for (std::size_t index = 0; const Answer& answer : exam.answers) {
        const bool sampled = index++ % stride == 0;
        if (alarm(answer) && (sampled || few_alarms)) {
            sightings.alarms.emplace_back(exam.rules, answer.trial->moves);
            sightings.alarm_trials.push_back(answer.trial);
        } else if (sampled && answer.right() && !answer.says_won) {
            sightings.quiet.emplace_back(exam.rules, answer.trial->moves);
        }
    }
    return sightings;
}

// The cells that would fool code with one of these forms, through the last move if there are such.
Cells illusion_in(const Scene& scene, const std::vector<Form>& forms) {
    Cells seen;
    const auto through = [&](Cell anchor) {
        return std::ranges::any_of(forms, [&](const Form& form) {
            seen.clear();
            return form.possible(scene, anchor, seen);
        });
    };
    if (through(scene.last) || std::ranges::any_of(cells_of(scene.grid), through)) return seen;
    return {};
}

// The forms of a theory that the answers bear out.
struct Fit {
    std::vector<Form> forms;
    std::vector<Direction> cleared;  // those in which a form was tested and failed
    std::size_t contradictions = 0;
};

std::optional<Fit> fit_theory(const Theory& theory, const Sightings& sightings) {
    Fit fit;
    Cells seen;
    std::vector<bool> contradicts(sightings.quiet.size());
    for (const Form& form : theory.forms) {
        const auto certain = [&](const Scene& scene) {
            seen.clear();
            return form.certain(scene, scene.last, seen);
        };
        const auto fooled = static_cast<double>(std::ranges::count_if(sightings.alarms, certain));
        const double tolerated = fooled * (1 - theory.least_share) / theory.least_share;
        std::vector<std::size_t> unfooled;
        const auto holds = [&] { return static_cast<double>(unfooled.size()) <= tolerated; };
        for (std::size_t index = 0; index < sightings.quiet.size() && holds(); ++index) {
            if (certain(sightings.quiet[index])) unfooled.push_back(index);
        }
        if (!holds() && form.direction) fit.cleared.push_back(*form.direction);
        if (!holds() || fooled == 0) continue;
        fit.forms.push_back(form);
        for (const std::size_t index : unfooled) contradicts[index] = true;
    }
    fit.contradictions =
        static_cast<std::size_t>(std::count(contradicts.begin(), contradicts.end(), true));
    if (fit.forms.empty() || static_cast<double>(fit.contradictions) >
                                 most_contradictions * static_cast<double>(contradicts.size())) {
        return std::nullopt;
    }
    return fit;
}

// The alarms that the forms account for, or none if too many are left over.
std::vector<const Trial*> covered_alarms(const Fit& fit, const Sightings& sightings) {
    std::vector<const Trial*> covered;
    double strays_allowed = most_stray_alarms * static_cast<double>(sightings.alarms.size());
    for (std::size_t index = 0; index < sightings.alarms.size(); ++index) {
        if (!illusion_in(sightings.alarms[index], fit.forms).empty()) {
            covered.push_back(sightings.alarm_trials[index]);
        } else if (--strays_allowed < 0) {
            return {};
        }
    }
    return covered;
}

// Says where the mistake is, if some directions are free of it.
std::string directions_note(const Fit& fit) {
    std::vector<std::string> faulty;
    bool some_clear = false;
    for (const Direction direction : line_directions) {
        if (std::ranges::any_of(fit.forms,
                                [&](const Form& f) { return f.direction == direction; })) {
            faulty.push_back(lines_name(direction));
        } else if (std::ranges::find(fit.cleared, direction) != fit.cleared.end()) {
            some_clear = true;
        }
    }
    return some_clear ? fmt::format(" It happens only in {}.", listed(faulty)) : "";
}

}  // namespace

std::vector<Finding> explain_false_alarms(const Exam& exam) {
    const Sightings sightings = sightings_in(exam);
    // One or two boards would fit almost any theory.
    if (sightings.alarms.size() < 3 || sightings.quiet.size() < 3) return {};
    std::vector<Finding> best;
    std::size_t least_errors = exam.answers.size();
    for (const Theory& theory : false_alarm_theories(exam.rules)) {
        const auto fit = fit_theory(theory, sightings);
        if (!fit || fit->contradictions >= least_errors) continue;
        auto covered = covered_alarms(*fit, sightings);
        const std::size_t errors = fit->contradictions + sightings.alarms.size() - covered.size();
        if (covered.empty() || errors >= least_errors) continue;
        least_errors = errors;
        best = {{theory.id, theory.message + directions_note(*fit),
                 [forms = fit->forms](const Scene& scene) { return illusion_in(scene, forms); },
                 std::move(covered)}};
        if (errors == 0) break;
    }
    return best;
}

}  // namespace inarow::lab
