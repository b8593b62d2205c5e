// A missed line is explained by a class of lines, such as "those that touch the top row", of which
// every one was missed. Only boards with a single line are used, so the blame is never in doubt.

#include <algorithm>

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "lessons/lab/wincheck/finding.hpp"
#include "lessons/lab/wincheck/miss_wording.hpp"

namespace inarow::lab {
namespace {

// Takes classes of missed lines away from the evidence, one kind of cause at a time.
class MissExplainer {
public:
    explicit MissExplainer(const Exam& exam) : rules_(exam.rules) {
        for (const Answer& answer : exam.answers) {
            false_alarms_ = false_alarms_ || (answer.wrong() && answer.says_won);
            if (!answer.given() || !answer.trial->wins) continue;
            auto win = sole_win(Scene(rules_, answer.trial->moves));
            if (!win) continue;
            win->trial = answer.trial;
            win->missed = !answer.says_won;
            (win->run.length == rules_.connect ? exact_ : long_).push_back(*win);
        }
        left_ = exact_;
    }

    // The share of the missed lines that no finding accounts for.
    double unexplained() const {
        const auto all = std::ranges::count_if(exact_, &Win::missed);
        const auto left = std::ranges::count_if(left_, &Win::missed);
        return all == 0 ? 0 : static_cast<double>(left) / static_cast<double>(all);
    }

    const std::vector<Finding>& findings() const { return findings_; }

    // On a small board, a direction or an edge can have just one line.
    void find_lone_line() {
        const auto lines = lines_among(exact_, &Win::missed);
        if (lines.size() != 1) return;
        if (false_alarms_ || lines_among(exact_, running(lines[0].direction)).size() > 1)
            find_lines();
    }

    void find_player() {
        for (const Piece piece : {Piece::x, Piece::o}) {
            const WinClass theirs = [=](const Win& win) { return win.piece == piece; };
            if (!all_missed(theirs) || all_missed(std::not_fn(theirs))) continue;
            take("missed-player", {theirs},
                 fmt::format("You find lines for {}, but none for {}. Compare each cell with the "
                             "`piece` that you are given, and do not treat a piece as a number, or "
                             "as true or false.",
                             symbol(opponent(piece)), symbol(piece)));
        }
    }

    void find_directions() {
        std::vector<WinClass> classes;
        std::vector<std::string> names;
        bool longer_found = false;
        for (const Direction direction : line_directions) {
            if (!all_missed(running(direction))) continue;
            classes.push_back(running(direction));
            names.push_back(lines_name(direction));
            longer_found =
                longer_found || share_missed(long_, running(direction)).value_or(1) < 0.2;
        }
        if (classes.empty()) return;
        const bool everything = all_missed([](const Win&) { return true; }) && classes.size() > 1;
        std::string message = everything
                                  ? "You never find a line"
                                  : fmt::format("You find none of the {}", listed(names, "or"));
        if (longer_found) {
            message += fmt::format(
                " of exactly {} pieces, but you do find longer ones. Your count is one too low, or "
                "you test it with > where you need >=.",
                rules_.connect);
        } else if (everything) {
            message +=
                ". Check that your code can reach a return true, and that it does not "
                "return false before it has looked everywhere.";
        } else {
            message += ". " + steps_hint(classes);
        }
        take(everything && longer_found ? "missed-line" : "missed-direction", classes, message);
    }

    void find_last_cells() {
        std::vector<WinClass> classes;
        std::vector<std::string> names;
        bool middle = false;
        for (const Direction direction : line_directions) {
            const std::size_t before = classes.size();
            for (int last = 0; last < rules_.connect; ++last) {
                const WinClass ending = [=](const Win& win) {
                    return win.run.direction == direction && win.last == last;
                };
                if (!all_missed(ending)) continue;
                classes.push_back(ending);
                middle = middle || (last > 0 && last < rules_.connect - 1);
            }
            if (classes.size() > before) names.push_back(lines_name(direction));
        }
        const std::string lines = names.size() > 2 ? "a line" : listed(names);
        if (middle) {
            take("missed-middle", classes,
                 fmt::format("You miss {} when the last piece lands in the middle. The last piece "
                             "need not be an end: in every direction, count the pieces on both "
                             "sides of it and add them up.",
                             lines));
        } else {
            take("missed-line", classes,
                 fmt::format("You miss {} when the last piece is at one end. The other end is {} "
                             "cells away, so look that far on both sides.",
                             lines, rules_.connect - 1));
        }
    }

    // The edge that accounts for most goes first, since a line in a corner touches two.
    void find_edges() {
        for (std::size_t round = 0; round < board_edges.size(); ++round) {
            Margin best;
            for (const Edge& edge : board_edges) {
                Margin margin = missed_margin(edge);
                if (margin.misses > best.misses) best = std::move(margin);
            }
            if (best.misses == 0) return;
            take("missed-edge", best.classes, edge_message(exact_, best));
        }
    }

    void find_lines() {
        std::vector<Run> lines = lines_among(left_, &Win::missed);
        std::erase_if(lines, [&](const Run& line) {
            // A mistyped cell in a table finds its line whenever it happens to hold the piece.
            return share_missed(exact_, [&](const Win& win) { return win.run == line; }) <
                   (false_alarms_ ? 0.4 : 1);
        });
        if (lines.empty()) return;
        const WinClass among = [=](const Win& win) {
            return std::ranges::find(lines, win.run) != lines.end();
        };
        take("missed-line", {among}, line_message(exact_, lines, among));
    }

    void find_long_lines() {
        std::vector<WinClass> classes;
        for (const Direction direction : line_directions) {
            if (share_missed(exact_, running(direction)) < 0.5 &&
                share_missed(long_, running(direction)) > 0.9) {
                classes.emplace_back([=, connect = rules_.connect](const Win& win) {
                    return win.run.direction == direction && win.run.length > connect;
                });
            }
        }
        left_.insert(left_.end(), long_.begin(), long_.end());
        take("missed-long", classes,
             fmt::format("You find {0} in a row, but miss a run that is longer. One piece can join "
                         "two runs into more than {0}, so test the count with >=, not ==.",
                         rules_.connect));
        std::erase_if(left_, [&](const Win& win) { return win.run.length > rules_.connect; });
    }

private:
    // Code that also sees wins where there are none finds some lines by luck.
    bool all_missed(const WinClass& counts) const {
        return share_missed(left_, counts) >= (false_alarms_ ? 0.8 : 1);
    }

    Margin missed_margin(const Edge& edge) const {
        Margin margin{edge};
        for (const Direction direction : line_directions) {
            for (const Hidden hidden :
                 {Hidden::any_cell, Hidden::earlier_cell, Hidden::last_cell}) {
                const auto band = [&](int depth) -> WinClass {
                    return [=, rules = rules_](const Win& win) {
                        return win.run.direction == direction &&
                               distance_to(edge, rules, win, hidden) == depth;
                    };
                };
                int depth = 0;
                for (; all_missed(band(depth)); ++depth) margin.classes.push_back(band(depth));
                margin.depth = std::max(margin.depth, depth);
                if (depth > 0) break;
            }
        }
        margin.misses = std::ranges::count_if(left_, any_of(margin.classes));
        return margin;
    }

    void take(const char* id, const std::vector<WinClass>& classes, std::string message) {
        const WinClass taken = any_of(classes);
        Finding finding{id, std::move(message), [taken](const Scene& scene) {
                            const auto win = sole_win(scene);
                            return win && taken(*win) ? win->run.cells() : Cells{};
                        }};
        for (const Win& win : left_) {
            if (win.missed && taken(win)) finding.trials.push_back(win.trial);
        }
        std::erase_if(left_, taken);
        if (!finding.trials.empty()) findings_.push_back(std::move(finding));
    }

    Rules rules_;
    bool false_alarms_ = false;
    Wins exact_;
    Wins long_;
    Wins left_;  // those of exact_ that no finding has taken
    std::vector<Finding> findings_;
};

// On a small board, a wrong bound and a one-sided count overlap. The simpler story wins.
MissExplainer explain_by_place(const Exam& exam) {
    MissExplainer first(exam);
    first.find_lone_line();
    first.find_player();
    first.find_directions();
    MissExplainer second = first;
    first.find_last_cells();
    first.find_edges();
    second.find_edges();
    second.find_last_cells();
    for (MissExplainer* explainer : {&first, &second}) {
        explainer->find_lines();
        explainer->find_long_lines();
    }
    const auto cost = [](const MissExplainer& explainer) {
        return std::pair(explainer.unexplained(), explainer.findings().size());
    };
    return cost(second) < cost(first) ? second : first;
}

}  // namespace

std::vector<Finding> explain_misses(const Exam& exam) {
    const auto missed = [](const Answer& answer) { return answer.wrong() && !answer.says_won; };
    if (std::ranges::none_of(exam.answers, missed)) return {};
    const MissExplainer places = explain_by_place(exam);
    if (places.unexplained() == 0) return places.findings();
    if (auto finding = hidden_by_blanks(exam)) return {std::move(*finding)};
    return places.unexplained() <= 0.1 ? places.findings() : std::vector<Finding>{};
}

}  // namespace inarow::lab
