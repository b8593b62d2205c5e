#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;

namespace {

// A grid with `height` pieces in one column.
Grid stacked(const Rules& rules, int column, int height) {
    Grid grid(rules.height, rules.width, rules.connect);
    for (int count = 0; count < height; ++count) {
        grid.set(rules.height - 1 - count, column, count % 2 == 0 ? Piece::x : Piece::o);
    }
    return grid;
}

Question dropping(const Grid& grid, int column, Piece piece) {
    return {"drop(grid, " + std::to_string(column) + ", " + name(piece) + ")",
            {0, piece, {0, column}, {}, grid}};
}

std::vector<Cell> changes(const Grid& before, const Grid& after) {
    std::vector<Cell> cells;
    for (int row = 0; row < std::min(before.rows(), after.rows()); ++row) {
        for (int column = 0; column < std::min(before.columns(), after.columns()); ++column) {
            if (before.at(row, column) != after.at(row, column)) cells.push_back({row, column});
        }
    }
    return cells;
}

std::string outcome(bool returned, const std::vector<Cell>& changed) {
    const std::string text = returned ? "true, and " : "false, and ";
    if (changed.size() == 1) return text + "a piece on " + name(changed[0]);
    return text +
           (changed.empty() ? "no change" : std::to_string(changed.size()) + " cells changed");
}

Mistake wrong_landing(const Call& asked, const Call& after, Cell landing, bool basics_work) {
    const std::vector<Cell> changed = changes(asked.grid, after.grid);
    if (changed.empty() && after.numbers[0] != 0) {
        return {"unchanged",
                "drop returns true, but the grid has not changed. Call grid.set, and "
                "keep the & in Grid& grid: without it you change a copy."};
    }
    if (changed.empty() && landing.row == 0 && basics_work) {
        return {"missed-top", "The top cell is empty, but drop refuses it. Row 0 is a row too."};
    }
    if (changed.empty()) {
        return {"refuses-column", "drop refuses a column that has room. The columns are 0 to " +
                                      std::to_string(asked.grid.columns() - 1) + "."};
    }
    if (changed.size() > 1) {
        return {"many-pieces", "drop places more than one piece. Return as soon as one is placed."};
    }
    if (changed[0].column != landing.column) {
        return {"wrong-column",
                "The piece is in the wrong column. `column` already counts from 0."};
    }
    if (changed[0].row < landing.row) {
        return {"floats",
                "The piece hangs in the air. The bottom row is grid.rows() - 1: start "
                "there, and climb to the first empty cell."};
    }
    if (changed[0].row > landing.row) {
        return {"overwrites",
                "The piece replaces one that was there. A cell is empty only if it "
                "holds Piece::none."};
    }
    if (after.grid.at(landing.row, landing.column) != asked.piece) {
        return {"wrong-piece",
                "The cell is right, but the piece is not. Place the one you are given."};
    }
    return {"wrong-return", "The piece lands in the right place, so drop must return true."};
}

// Drops each piece onto every stack of `least` to `most` pieces.
void check_landings(Lab& lab, const Rules& rules, int least, int most, bool basics_work) {
    std::vector<Question> questions;
    std::vector<Cell> landings;
    for (int height = least; height <= most; ++height) {
        for (int turn = 0; turn < 2 * rules.width; ++turn) {
            const int column = (turn / 2 + 2) % rules.width;  // away from the edges at first
            questions.push_back(dropping(stacked(rules, column, height), column,
                                         turn % 2 == 0 ? Piece::x : Piece::o));
            landings.push_back({rules.height - 1 - height, column});
        }
    }
    const std::vector<Answer> answers = lab.ask_all(questions);
    for (std::size_t i = 0; i < questions.size(); ++i) {
        const Call& asked = questions[i].call;
        const Call& after = answers[i].call;
        Grid wanted = asked.grid;
        wanted.set(landings[i].row, landings[i].column, asked.piece);
        if (after.grid == wanted && after.numbers[0] != 0) continue;
        Mistake mistake = wrong_landing(asked, after, landings[i], basics_work);
        if (basics_work && rules != lab.rules()) {
            mistake = {"fixed-size",
                       "drop works on the usual grid, but not on this one. Ask for "
                       "the size with grid.rows() and grid.columns()."};
        }
        mistake.message += " This is the grid afterwards:";
        mistake.marked = changes(asked.grid, after.grid);
        mistake.board = after.grid;
        mistake.expected = outcome(true, {landings[i]});
        mistake.actual = outcome(after.numbers[0] != 0, mistake.marked);
        lab.fail(questions[i], mistake);
    }
}

void check_refusal(Lab& lab, const Question& question, Mistake mistake) {
    const Answer answer = lab.try_ask(question);
    mistake.expected = outcome(false, {});
    if (answer.trouble == "off-board") {
        mistake.message += '\n' + answer.explanation;
    } else if (!answer.trouble.empty()) {
        mistake = {answer.trouble, answer.explanation};
    } else if (answer.call.numbers[0] == 0 && answer.call.grid == question.call.grid) {
        return;
    } else {
        mistake.marked = changes(question.call.grid, answer.call.grid);
        mistake.actual = outcome(answer.call.numbers[0] != 0, mistake.marked);
    }
    lab.fail(question, mistake);
}

void check_missing_columns(Lab& lab, const Rules& rules) {
    for (const int column : {rules.width, -1, rules.width + 30}) {
        check_refusal(
            lab, dropping(stacked(rules, 0, 0), column, Piece::x),
            {"no-range-check", "There is no column " + std::to_string(column) +
                                   ": in code they are 0 to " + std::to_string(rules.width - 1) +
                                   ". Test the column before you look at any cell."});
    }
}

}  // namespace

void check_lesson(Lab& lab) {
    const Rules& rules = lab.rules();
    bool works = lab.part("a piece falls to the bottom", 2,
                          [&] { check_landings(lab, rules, 0, 0, false); });
    works &= lab.part("pieces stack up to the top", 3,
                      [&] { check_landings(lab, rules, 1, rules.height - 1, works); });
    // Refusing everything is no achievement.
    lab.part_if(works, "a full column is refused", 2, [&] {
        for (int column = 0; column < rules.width; ++column) {
            check_refusal(lab, dropping(stacked(rules, column, rules.height), column, Piece::x),
                          {"full-column",
                           "This column is full, so drop must change nothing and "
                           "return false."});
        }
    });
    lab.part_if(works, "a column that is not there is refused", 2,
                [&] { check_missing_columns(lab, rules); });
    lab.part("it works on a grid of any size", 1, [&] {
        const Rules larger{rules.width + 2, rules.height + 1};
        check_landings(lab, larger, 0, larger.height - 1, works);
    });
}
