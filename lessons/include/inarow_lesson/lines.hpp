/// @file
/// Checking a helper that says whether a line starts at a cell.
#pragma once

#include <inarow_lesson/checks.hpp>

namespace inarow::lesson {

/// One of the student's helpers, and the Call::function that reaches it.
struct Helper {
    std::string name;
    Direction step;
    int function = 0;
};

/// Whether the whole of a line from `start` is on the board.
inline bool line_fits(const Grid& grid, Cell start, Direction step) {
    const int far = grid.connect() - 1;
    return grid.contains(start.row + far * step.rows, start.column + far * step.columns);
}

/// As much of a line as is on the board, with `odd` in place of its piece number `hole`.
inline Question line_question(const Rules& rules, const Helper& helper, Cell start, Piece piece,
                              int hole = -1, Piece odd = Piece::none) {
    Grid grid(rules.height, rules.width, rules.connect);
    for (int i = 0; i < rules.connect; ++i) {
        const Cell at{start.row + i * helper.step.rows, start.column + i * helper.step.columns};
        if (grid.contains(at.row, at.column)) grid.set(at.row, at.column, i == hole ? odd : piece);
    }
    return {helper.name + "(grid, " + std::to_string(start.row) + ", " +
                std::to_string(start.column) + ", " + name(piece) + ")",
            {helper.function, piece, start, {}, grid}};
}

/// Calls `visit` with every cell and each player.
template <typename Visit>
requires requires(Visit visit) {
    visit(Cell{}, Piece::x);
}
void for_each_start(const Rules& rules, Visit visit) {
    for (int cell = 0; cell < rules.cells(); ++cell) {
        for (const Piece piece : {Piece::x, Piece::o})
            visit(Cell{cell / rules.width, cell % rules.width}, piece);
    }
}

/// Fails the part if the helper tests the wrong cells, whatever its bounds are.
inline void check_cells(Lab& lab, const Helper& helper) {
    const Rules& rules = lab.rules();
    std::optional<Question> missed;
    Cell found_at{-1, -1};
    for_each_start(rules, [&](Cell start, Piece piece) {
        const Question whole = line_question(rules, helper, start, piece);
        if (found_at.row >= 0 || piece != Piece::x ||
            !line_fits(whole.call.grid, start, helper.step))
            return;
        const Answer answer = lab.try_ask(whole);
        if (answer.trouble == "hang") lab.fail(whole, {"hang", answer.explanation});
        if (answer.trouble.empty() && answer.call.numbers[0] != 0) found_at = start;
        if (!missed) missed = whole;
    });
    if (found_at.row < 0) {
        lab.ask(*missed);  // a crash says more than the message below
        lab.fail(
            *missed,
            {"missed-direction",
             helper.name + " never finds its line. From one cell to the next, the row changes by " +
                 std::to_string(helper.step.rows) + " and the column by " +
                 std::to_string(helper.step.columns) + ".",
             "true", "false"});
    }
    const Question for_o = line_question(rules, helper, found_at, Piece::o);
    if (lab.ask(for_o).call.numbers[0] == 0) {
        lab.fail(for_o,
                 {"missed-player",
                  helper.name + " finds X's line but not O's. Compare the cells with `piece`.",
                  "true", "false"});
    }
    for (int hole = 0; hole < rules.connect; ++hole) {
        const Question gap = line_question(rules, helper, found_at, Piece::x, hole, Piece::none);
        const Question block = line_question(rules, helper, found_at, Piece::x, hole, Piece::o);
        const bool takes_gap = lab.ask(gap).call.numbers[0] != 0;
        const bool takes_block = lab.ask(block).call.numbers[0] != 0;
        const auto fail = [&](const Question& question, const char* id, const char* what) {
            lab.fail(question,
                     {id, helper.name + what + " Every cell of the line must equal `piece`.",
                      "false", "true"});
        };
        if (takes_gap && takes_block)
            fail(gap, "counts-short", " accepts a line that lacks a piece.");
        if (takes_gap) fail(gap, "counts-blanks", " counts an empty cell.");
        if (takes_block) fail(block, "counts-opponent", " counts the opponent's piece.");
    }
    Question theirs = for_o;
    theirs.call.piece = Piece::x;
    theirs.text = line_question(rules, helper, found_at, Piece::x).text;
    if (lab.ask(theirs).call.numbers[0] != 0) {
        lab.fail(theirs,
                 {"counts-opponent",
                  helper.name + " gives X a line that is O's. Compare the cells with `piece`.",
                  "false", "true"});
    }
}

/// Fails the part unless the helper is right at every cell, however near an edge.
inline void check_bounds(Lab& lab, const Helper& helper) {
    const Rules& rules = lab.rules();
    std::vector<Question> questions;
    std::vector<bool> lines;
    for_each_start(rules, [&](Cell start, Piece piece) {
        for (int hole = -1; hole < rules.connect; ++hole) {
            questions.push_back(line_question(rules, helper, start, piece, hole));
            lines.push_back(hole < 0 && line_fits(questions.back().call.grid, start, helper.step));
        }
    });
    const std::vector<Answer> answers = lab.ask_all(questions);
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if ((answers[i].call.numbers[0] != 0) == lines[i]) continue;
        const std::string from = name(questions[i].call.cell);
        if (lines[i]) {
            lab.fail(questions[i], {"missed-edge",
                                    helper.name + " misses the line from " + from +
                                        ", which does fit. Your bound is too strict.",
                                    "true", "false"});
        }
        lab.fail(questions[i],
                 {"counts-short",
                  helper.name + " sees a line from " + from + ", where there are too few pieces.",
                  "false", "true"});
    }
}

}  // namespace inarow::lesson
