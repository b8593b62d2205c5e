#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;

namespace {

Question line_from(const Rules& rules, Cell start, Direction step) {
    Grid grid(rules.height, rules.width, rules.connect);
    for (int i = 0; i < rules.connect; ++i) {
        grid.set(start.row + i * step.rows, start.column + i * step.columns, Piece::x);
    }
    return {"has_won(grid, X)", {0, Piece::x, start, {}, grid}};
}

// A walk that can go down the last column, but cannot end a row there, has its bounds right and
// its base cases in the wrong order. The general diagnosis would blame the bounds.
void check_base_case_order(Lab& lab) {
    const Rules& rules = lab.rules();
    const auto answers = [&](const Question& question, bool won) {
        const Answer answer = lab.try_ask(question);
        return answer.trouble.empty() && (answer.call.numbers[0] != 0) == won;
    };
    const int bottom = rules.height - 1;
    const Question at_edge =
        line_from(rules, {bottom, rules.width - rules.connect}, Direction::horizontal);
    if (!answers(at_edge, false) ||
        !answers(line_from(rules, {bottom, 0}, Direction::horizontal), true) ||
        !answers(line_from(rules, {0, rules.width - 1}, {1, 0}), true)) {
        return;
    }
    lab.part("a line may end at the edge", 0, [&] {
        lab.fail(at_edge,
                 {"missed-edge",
                  "You miss a line that ends at the edge. After its last piece, walk steps "
                  "off the board with no more pieces needed, and that must be true. Do you "
                  "test needed before you test the bounds? If so, check that has_won starts a walk "
                  "at every cell.",
                  "true", "false"});
    });
}

}  // namespace

void check_lesson(Lab& lab) {
    check_base_case_order(lab);
    const bool right = lab.check_has_won(3, {lab.rules()});
    lab.part_if(right, "walks by recursion", 1, [&] {
        // A loop nests calls no deeper for a long diagonal than for a single piece.
        const Rules& rules = lab.rules();
        const Grid empty(rules.height, rules.width, rules.connect);
        Question question{"has_won(grid, X)", {1, Piece::x, {}, {}, empty}};
        question.call.grid.set(0, 0, Piece::x);
        const long long shallow = lab.ask(question).call.numbers[0];
        for (int i = 1; i < rules.connect; ++i) question.call.grid.set(i, i, Piece::x);
        if (lab.ask(question).call.numbers[0] > shallow) return;
        lab.fail(question,
                 {"no-recursion",
                  "Your answers are right, but your calls go no deeper for a whole line than for "
                  "one piece. Let walk test one cell, and call itself for the rest."});
    });
}
