#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;

namespace {

void check_alternation(Lab& lab) {
    for (const Piece player : {Piece::x, Piece::o}) {
        const Question question{"next_player(" + name(player) + ")", {0, player}};
        const auto next = static_cast<Piece>(lab.ask(question).call.numbers[0]);
        if (next == opponent(player)) continue;
        lab.fail(question, {.id = "same-player",
                            .message = "After " + name(player) + " it must be the turn of " +
                                       name(opponent(player)) + ".",
                            .expected = name(opponent(player)),
                            .actual = name(next),
                            .draw = false});
    }
}

Question typing(const Grid& grid, const std::vector<std::string>& lines) {
    Question question{"read_column(grid), typing ", {.function = 1, .grid = grid}};
    for (const std::string& line : lines) {
        question.text += (question.input.empty() ? "" : ", then ") + line;
        question.input += line + '\n';
    }
    if (lines.empty()) question.text += "only Ctrl-D";
    return question;
}

// Requires `wanted`, and returns what was printed on the way. `mistake` explains any other answer,
// and an endless loop or a cell off the board too.
std::string require_column(Lab& lab, const Question& question, int wanted, Mistake mistake) {
    const Answer answer = lab.try_ask(question);
    if (answer.trouble.empty() && answer.call.numbers[0] == wanted) return answer.printed;
    mistake.expected = std::to_string(wanted);
    if (answer.trouble.empty()) {
        mistake.actual = std::to_string(answer.call.numbers[0]);
    } else if (answer.trouble == "hang") {
        mistake.actual = "no answer: it never stops asking";
        mistake.prints = false;
    } else {
        mistake.message += '\n' + answer.explanation;
    }
    mistake.draw = !mistake.marked.empty();
    lab.fail(question, mistake);
}

void check_good_columns(Lab& lab, const Grid& empty) {
    Grid grid = empty;
    for (const int height : {0, grid.rows() - 1}) {
        for (int turn = 0; turn < grid.columns(); ++turn) {
            const int column = (turn + 2) % grid.columns();  // away from the edges at first
            for (int row = grid.rows() - height; row < grid.rows(); ++row) {
                grid.set(row, column, row % 2 == 0 ? Piece::x : Piece::o);
            }
            const Question question = typing(grid, {std::to_string(column + 1)});
            const Answer answer = lab.try_ask(question);
            Mistake mistake{"refuses-column", "Column " + std::to_string(column + 1) +
                                                  " exists and has room, so accept it."};
            if (height > 0) {
                mistake.message += " A column is full only when its top cell, in row 0, is taken.";
                mistake.marked = {{0, column}};
            } else if (answer.trouble.empty() && answer.call.numbers[0] == column + 1) {
                mistake = {"counts-from-one",
                           "People count columns from 1, but the result must "
                           "count from 0."};
            }
            require_column(lab, question, column, mistake);
        }
    }
}

int lines_in(const std::string& text) {
    int lines = 0;
    for (const char letter : text) lines += letter == '\n' ? 1 : 0;
    return lines;
}

// Types something to be refused, then column 3. Returns what was printed.
std::string check_refusal(Lab& lab, const Grid& grid, const std::string& bad,
                          const Mistake& mistake) {
    const Question question = typing(grid, {bad, "3"});
    std::string printed = require_column(lab, question, 2, mistake);
    if (printed == lab.ask(typing(grid, {"3"})).printed) {
        lab.fail(question, {.id = "no-complaint",
                            .message = "You refuse " + bad + " in silence. Tell the player why.",
                            .draw = false,
                            .credit = 0.5});
    }
    return printed;
}

void check_words(Lab& lab, const Grid& grid) {
    const Mistake stuck{"stuck-on-text",
                        "After a word, std::cin needs both clear() and ignore() "
                        "before it can read the next number. Then ask again."};
    const int for_letter = lines_in(check_refusal(lab, grid, "x", stuck));
    for (const char* bad : {"banana", "no idea", "99999999999"}) {
        if (lines_in(check_refusal(lab, grid, bad, stuck)) <= for_letter + (bad[0] == '9'))
            continue;
        lab.fail(typing(grid, {bad, "3"}),
                 {.id = "many-complaints",
                  .message = "One bad line gets several complaints. Throw away the whole line.",
                  .draw = false,
                  .credit = 0.5});
    }
}

void check_range(Lab& lab, const Grid& grid) {
    for (const int bad : {grid.columns() + 1, 0, -1}) {
        check_refusal(lab, grid, std::to_string(bad),
                      {"no-range-check", "There is no column " + std::to_string(bad) +
                                             ". Ask again unless the number is from 1 to " +
                                             "grid.columns(), and test that before any cell."});
    }
}

void check_full_columns(Lab& lab, const Grid& empty) {
    for (const int column : {0, empty.columns() - 1}) {
        Grid grid = empty;
        for (int row = 0; row < grid.rows(); ++row) {
            grid.set(row, column, row % 2 == 0 ? Piece::x : Piece::o);
        }
        check_refusal(lab, grid, std::to_string(column + 1),
                      {.id = "full-column",
                       .message = "Column " + std::to_string(column + 1) +
                                  " is full, so complain and ask again. Its top cell tells you.",
                       .marked = {{0, column}}});
    }
}

}  // namespace

void check_lesson(Lab& lab) {
    const Grid grid(lab.rules().height, lab.rules().width, lab.rules().connect);
    lab.part("the players alternate", 2, [&] { check_alternation(lab); });
    const bool reads = lab.part("a good column is returned, counted from 0", 2,
                                [&] { check_good_columns(lab, grid); });
    // Until a good column is read, the other parts would fail for that reason and name another.
    lab.part_if(reads, "the end of the input returns -1", 1.5, [&] {
        const Mistake mistake{"end-of-input",
                              "When the input ends, std::cin.eof() is true. Return "
                              "-1 then, before any std::cin.clear()."};
        require_column(lab, typing(grid, {}), -1, mistake);
    });
    lab.part_if(reads, "a word is refused", 1.5, [&] { check_words(lab, grid); });
    lab.part_if(reads, "a column that is not there is refused", 1.5,
                [&] { check_range(lab, grid); });
    lab.part_if(reads, "a full column is refused", 1.5, [&] { check_full_columns(lab, grid); });
}
