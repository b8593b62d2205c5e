#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;

void check_lesson(Lab& lab) {
    if (!lab.check_has_won(3, {lab.rules()})) return lab.award("walks by recursion", 1, 0);
    lab.part("walks by recursion", 1, [&] {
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
