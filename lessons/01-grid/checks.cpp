#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;
using Lines = std::vector<std::string>;

namespace {

std::vector<Cell> pieces_on(const Grid& grid) {
    std::vector<Cell> cells;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (grid.at(row, column) != Piece::none) cells.push_back({row, column});
        }
    }
    return cells;
}

// The top left is X and the top right O, and only the top row is full: no flip looks the same.
Grid scattered(Lab& lab, int rows, int columns, bool full) {
    Grid grid(rows, columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            grid.set(row, column, lab.random(2) == 0 ? Piece::x : Piece::o);
            if (!full && row > 0 && (row + column) % 3 == 1) grid.set(row, column, Piece::none);
        }
    }
    grid.set(0, 0, Piece::x);
    grid.set(0, columns - 1, Piece::o);
    return grid;
}

Answer ask_any_size(Lab& lab, const Question& question, bool right_on_own_board) {
    Answer answer = lab.try_ask(question);
    if (answer.trouble.empty()) return answer;
    std::string advice;
    if (answer.trouble == "off-board") {
        const Grid& grid = question.call.grid;
        advice = "\nThis grid has rows 0 to " + std::to_string(grid.rows() - 1) +
                 " and columns 0 to " + std::to_string(grid.columns() - 1) +
                 (right_on_own_board ? ". Ask for the size with grid.rows() and grid.columns()."
                                     : ". Loop with < and not <=, and give the row first.");
    }
    lab.fail(question, {right_on_own_board && !advice.empty() ? "fixed-size" : answer.trouble,
                        answer.explanation + advice});
}

void check_clear(Lab& lab, int rows, int columns, bool right_on_own_board) {
    const Question question{"clear(grid)", {.grid = scattered(lab, rows, columns, true)}};
    const Grid after = ask_any_size(lab, question, right_on_own_board).call.grid;
    if (after.rows() != rows || after.columns() != columns) {
        lab.fail(question, {"fixed-size",
                            "clear changes the size of the grid. Empty the cells of "
                            "the grid that you are given."});
    }
    const std::vector<Cell> left = pieces_on(after);
    const int count = static_cast<int>(left.size());
    if (count == 0) return;
    Mistake mistake{"missed-cells",
                    "clear leaves the marked pieces. It needs a loop over the "
                    "rows, and inside that a loop over the columns.",
                    "no pieces",
                    std::to_string(count) + " pieces",
                    left,
                    after};
    if (right_on_own_board) {
        mistake.id = "fixed-size";
        mistake.message =
            "clear works on the usual grid, but not on this larger one. Ask for the "
            "size with grid.rows() and grid.columns().";
    } else if (after == question.call.grid) {
        mistake.id = "unchanged";
        mistake.message =
            "The grid is the same after clear as before. Call grid.set, and keep the "
            "& in Grid& grid: without it you clear a copy.";
    } else if (count < rows + columns) {
        mistake.id = "missed-edge";
        mistake.message =
            "clear misses the marked edge. Each loop must start at 0, and run "
            "while its counter is less than the size.";
    }
    lab.fail(question, mistake);
}

// What matters in printed text: spaces, frames and blank lines are the student's own affair.
Lines bare_lines(const std::string& text) {
    Lines lines(1);
    for (const char letter : text) {
        if (letter == '\n' && !lines.back().empty()) lines.emplace_back();
        if (std::string(" \t\r\n|-+=").find(letter) == std::string::npos) lines.back() += letter;
    }
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

std::string labels(int columns, int first) {
    std::string text;
    for (int column = 0; column < columns; ++column) text += std::to_string(first + column) + ' ';
    return text + '\n';
}

std::string rows_of(const Grid& grid) {
    std::string text;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            (text += symbol(grid.at(row, column))) += ' ';
        }
        text += '\n';
    }
    return text;
}

std::string joined(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) text += line;
    return text;
}

Mistake wrong_rows(const Grid& grid, const Lines& wanted, const Lines& got) {
    std::string by_column;
    for (int column = 0; column < grid.columns(); ++column) {
        for (int row = 0; row < grid.rows(); ++row) by_column += symbol(grid.at(row, column));
    }
    const std::string all = joined(got);
    if (got.empty()) return {"no-output", "display prints nothing. Print with std::cout."};
    if (all.starts_with(joined(wanted))) {
        return {"line-breaks",
                "The cells are right, but the lines are not. Print '\\n' once after "
                "each row: after the inner loop, inside the outer one."};
    }
    if (all.starts_with(joined({wanted.rbegin(), wanted.rend()}))) {
        return {"upside-down", "The grid is upside down. Row 0 is the top, so it comes first."};
    }
    if (all.starts_with(by_column)) {
        return {"swapped-axes",
                "Each column comes out as a line. The outer loop should go over "
                "the rows, and the inner loop over the columns."};
    }
    if (all.find_first_not_of(".XO0123456789") != std::string::npos ||
        got[0][0] <= '9' && got[0][0] >= '0') {
        return {"wrong-symbols",
                "display must begin with the top row, and show each cell as ., X "
                "or O. symbol(piece) gives the right one."};
    }
    return {"missed-cells",
            "display does not show every cell in its place. Loop over all the "
            "rows, and for each row over all the columns."};
}

void check_display(Lab& lab, int rows, int columns, bool with_labels, bool right_on_own_board) {
    const Question question{"display(grid)", {1, {}, {}, {}, scattered(lab, rows, columns, false)}};
    const Grid& grid = question.call.grid;
    const std::string printed = ask_any_size(lab, question, right_on_own_board).printed;
    const Lines wanted = bare_lines(rows_of(grid));
    const Lines got = bare_lines(printed);
    const auto cut = got.begin() + std::min<std::ptrdiff_t>(std::ssize(got), rows);
    const Lines under(cut, got.end());

    Mistake mistake;
    if (Lines(got.begin(), cut) != wanted) {
        mistake = wrong_rows(grid, wanted, got);
    } else if (!with_labels) {
        return;
    } else if (under == bare_lines(labels(columns, 1))) {
        if (printed[printed.find_last_not_of(" \t\r")] == '\n') return;
        mistake = {"unfinished-line",
                   "Print '\\n' after the labels too. Without it, whatever the game prints next "
                   "lands on the same line."};
    } else if (under == bare_lines(labels(columns, 0))) {
        mistake = {"labels-from-zero", "Your labels start at 0, but players count from 1."};
    } else {
        mistake = {"wrong-labels",
                   "The rows are right. Under them, print one line with a label "
                   "for each column, from 1."};
    }
    if (right_on_own_board) {
        mistake = {"fixed-size",
                   "display works on the usual grid, but not on this one. Ask for "
                   "the size with grid.rows() and grid.columns(), for the labels too."};
    }
    mistake.expected = rows_of(grid) + labels(columns, 1);
    mistake.actual = printed.empty() ? "nothing" : printed.substr(0, 600);
    mistake.draw = mistake.prints = false;
    lab.fail(question, mistake);
}

}  // namespace

void check_lesson(Lab& lab) {
    const int rows = lab.rules().height;
    const int columns = lab.rules().width;
    const bool clears =
        lab.part("clear empties every cell", 3, [&] { check_clear(lab, rows, columns, false); });
    lab.part("display shows every cell in its place", 3,
             [&] { check_display(lab, rows, columns, false, false); });
    const bool displays = lab.part("display labels the columns", 2,
                                   [&] { check_display(lab, rows, columns, true, false); });
    lab.part("both work on a grid of any size", 2, [&] {
        for (const Cell size : {Cell{rows + 3, columns + 1}, Cell{2, 3}}) {
            check_clear(lab, size.row, size.column, clears);
            check_display(lab, size.row, size.column, true, displays);
        }
    });
}
