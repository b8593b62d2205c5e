// A missed line is explained by a class of lines, such as "those that touch the top row", of which
// every one was missed. Only boards with a single line are used, so the blame is never in doubt.

#include <algorithm>
#include <array>
#include <concepts>
#include <limits>

#include <fmt/core.h>

#include "lessons/lab/wincheck/finding.hpp"

namespace inarow::lab {
namespace {

// The only line on a board.
struct Win {
    Run run;
    int last = 0;  // which of the run's cells was played last
    Piece piece = Piece::none;
    const Trial* trial = nullptr;
    bool missed = false;
};

using Wins = std::vector<Win>;
using WinClass = std::function<bool(const Win&)>;

std::optional<Win> sole_win(const Scene& scene) {
    const std::vector<Run> lines = scene.lines();
    if (lines.size() != 1) return std::nullopt;
    const Cell start = lines[0].start;
    const int last =
        std::max(std::abs(scene.last.row - start.row), scene.last.column - start.column);
    return Win{lines[0], last, scene.piece};
}

// The different lines among some wins.
std::vector<Run> lines_among(const Wins& wins, const WinClass& counts) {
    std::vector<Run> lines;
    for (const Win& win : wins) {
        if (counts(win) && std::ranges::find(lines, win.run) == lines.end())
            lines.push_back(win.run);
    }
    return lines;
}

WinClass running(Direction direction) {
    return [=](const Win& win) { return win.run.direction == direction; };
}

struct Edge {
    Direction outwards;
    const char* name;
    const char* unit;
};

constexpr std::array<Edge, 4> board_edges{{{{0, 1}, "last", "column"},
                                           {{0, -1}, "first", "column"},
                                           {{1, 0}, "bottom", "row"},
                                           {{-1, 0}, "top", "row"}}};

// Which of a line's cells a wrong bound hides. An outward count never tests the last cell's bounds.
enum class Hidden { any_cell, earlier_cell, last_cell };

int distance_to(const Edge& edge, const Rules& rules, const Win& win, Hidden hidden) {
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < win.run.length; ++index) {
        if (hidden == (index == win.last ? Hidden::earlier_cell : Hidden::last_cell)) continue;
        const Cell cell = win.run.cell(index);
        const int along = edge.outwards.rows != 0 ? cell.row : cell.column;
        const int size = edge.outwards.rows != 0 ? rules.height : rules.width;
        const bool far_side = edge.outwards.rows + edge.outwards.columns > 0;
        least = std::min(least, far_side ? size - 1 - along : along);
    }
    return least;
}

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
            take("missed-edge", best.classes, edge_message(best));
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
        const Cell from = lines[0].start;
        const Cell to = lines[0].cell(rules_.connect - 1);
        take("missed-line", {among},
             fmt::format("{} {} from row {}, column {} to row {}, column {}, counting from 0. If "
                         "you typed a list of lines, look for its entry. If you loop, check where "
                         "the loops start and stop.",
                         tally({among}).sentence(),
                         lines.size() == 1 ? "The one you miss runs" : "One that you miss runs",
                         from.row, from.column, to.row, to.column));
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
    struct Margin {
        Edge edge{};
        std::vector<WinClass> classes;
        int depth = 0;
        std::ptrdiff_t misses = 0;
    };

    // The lines of the direction that some classes lie in, or of all if they lie in several.
    struct Tally {
        std::optional<Direction> direction;
        std::size_t all = 0;
        std::size_t missed = 0;
        std::size_t in_classes = 0;

        std::string sentence() const {
            return fmt::format("You find {} of the {} {}.", all - missed, all,
                               direction ? lines_name(*direction) : "lines");
        }
    };

    static WinClass any_of(std::vector<WinClass> classes) {
        return [classes = std::move(classes)](const Win& win) {
            return std::ranges::any_of(classes, [&](const WinClass& one) { return one(win); });
        };
    }

    static std::optional<double> share_missed(const Wins& wins, const WinClass& counts) {
        double all = 0;
        double missed = 0;
        for (const Win& win : wins) {
            if (!counts(win)) continue;
            all += 1;
            missed += win.missed ? 1 : 0;
        }
        return all > 0 ? std::optional(missed / all) : std::nullopt;
    }

    static std::string steps_hint(const std::vector<WinClass>& classes) {
        const auto has = [&](Direction way) { return any_of(classes)({.run = {{}, way}}); };
        if (classes.size() == 1 && has(Direction::ascending)) {
            return "Row 0 is the top, so along a rising diagonal the row goes down by 1 as the "
                   "column goes up by 1.";
        }
        if (classes.size() == 1 && has(Direction::descending)) {
            return "Row 0 is the top, so along a falling diagonal the row and the column both go "
                   "up by 1.";
        }
        return "A line can run four ways. Check that you test each, with the right step for the "
               "row and the column.";
    }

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

    Tally tally(const std::vector<WinClass>& classes) const {
        const auto lines = lines_among(exact_, any_of(classes));
        Tally tally{lines[0].direction};
        for (const Run& line : lines) {
            if (line.direction != tally.direction) tally.direction.reset();
        }
        const auto in_scope = [&](const Win& win) {
            return !tally.direction || win.run.direction == tally.direction;
        };
        tally.all = lines_among(exact_, in_scope).size();
        tally.missed =
            lines_among(exact_, [&](const Win& win) { return win.missed && in_scope(win); }).size();
        tally.in_classes = lines.size();
        return tally;
    }

    std::string edge_message(const Margin& margin) const {
        const Edge& edge = margin.edge;
        const Tally lines = tally(margin.classes);
        std::string place = fmt::format("the {} {}", edge.name, edge.unit);
        if (margin.depth > 1)
            place = fmt::format("the {} {} {}s", edge.name, margin.depth, edge.unit);
        const char* verb = "touch";
        if (lines.direction) {
            const bool crosses = lines.direction->rows * edge.outwards.rows != 0 ||
                                 lines.direction->columns * edge.outwards.columns != 0;
            verb = crosses ? "end in" : "lie in";
        }
        const std::string missed =
            lines.in_classes >= lines.missed && lines.missed > 1
                ? fmt::format("The {} you miss all {} {}.", lines.missed, verb, place)
                : fmt::format("You miss those that {} {}.", verb, place);
        return fmt::format("{} {} Check the bounds on the {}: a loop or a test stops too soon.",
                           lines.sentence(), missed, edge.unit);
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

// Code that returns the owner of the first line of equal cells stops at a line of empty ones.
std::optional<Finding> hidden_by_blanks(const Exam& exam) {
    const auto blank_line =
        [lines = runs_of_length(empty_grid(exam.rules), exam.rules.connect)](const Scene& scene) {
            for (const Run& line : lines) {
                int index = 0;
                while (index < line.length && scene.at(line.cell(index)) == no_piece) ++index;
                if (index == line.length) return line.cells();
            }
            return Cells{};
        };
    Finding finding{"counts-blanks",
                    "You miss a win only when the board also has a line of empty cells. Empty "
                    "cells are equal to each other too, so your code may stop at them. Compare "
                    "the cells with `piece`.",
                    [blank_line](const Scene& scene) {
                        return blank_line(scene).empty() || scene.lines().empty()
                                   ? Cells{}
                                   : scene.lines()[0].cells();
                    }};
    double with_blanks = 0;
    double without = 0;
    for (const Answer& answer : exam.answers) {
        if (!answer.given() || !answer.trial->wins) continue;
        const bool blanks = !blank_line(Scene(exam.rules, answer.trial->moves)).empty();
        if (answer.wrong() && !blanks) return std::nullopt;
        if (answer.wrong()) finding.trials.push_back(answer.trial);
        (blanks ? with_blanks : without) += 1;
    }
    // By chance alone, some of the boards without blank lines would have been missed too.
    const auto missed = static_cast<double>(finding.trials.size());
    if (missed < 0.2 * with_blanks || missed * without <= 10 * with_blanks) return std::nullopt;
    return finding;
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
