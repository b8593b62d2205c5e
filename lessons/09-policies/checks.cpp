#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;

void check_lesson(Lab& lab) {
    lab.check_has_won(3);
    const auto ask = [](const std::string& policy, int function, const Grid& grid, Piece piece) {
        return Question{policy + "::has_won(grid, " + name(piece) + ")",
                        {function, piece, {}, {}, grid}};
    };
    const auto expect = [&](const Question& question, bool wins, const char* id, const char* why) {
        if ((lab.ask(question).call.numbers[0] != 0) == wins) return;
        lab.fail(question, {id, why, wins ? "true" : "false", wins ? "false" : "true"});
    };
    lab.part("Squares finds every square", 2, [&] {
        for (int corner = 0; corner < 5 * 6; ++corner) {
            for (int hole = -1; hole < 4; ++hole) {
                const Piece piece = corner % 2 == 0 ? Piece::x : Piece::o;
                Grid grid(6, 7, 4, false);
                for (int i = 0; i < 4; ++i) {
                    const Piece odd = corner % 3 == 0 ? Piece::none : opponent(piece);
                    grid.set(corner / 6 + i / 2, corner % 6 + i % 2, i == hole ? odd : piece);
                }
                const Question question = ask("Squares", 1, grid, piece);
                if (hole < 0)
                    expect(question, true, "missed-square",
                           "Squares misses this block. Check both loops' bounds, and compare with "
                           "`piece`.");
                if (hole >= 0)
                    expect(question, false, "counts-short",
                           "Squares accepts three pieces. Test all four cells.");
            }
        }
    });
    lab.part("Either joins any two policies", 2, [&] {
        for (int held = 0; held < 4; ++held) {
            Grid grid(6, 7, 4, false);
            if (held % 2 == 1) grid.set(0, 0, Piece::o);
            if (held / 2 == 1) grid.set(0, 1, Piece::o);
            expect(ask("Either<First, Second>", 2, grid, Piece::o), held > 0, "wrong-either",
                   "Here First wins with the top left cell, and Second with the next. Ask both, "
                   "and answer true if at least one does.");
        }
    });
    lab.part("Mine is a new rule", 1, [&] {
        expect(ask("Mine", 3, Grid(), Piece::x), false, "wins-at-once",
               "Mine is won before anyone has moved.");
        std::vector<Question> questions;
        for (int made = 0; made < 400; ++made) {  // from nearly empty to all X
            Grid grid;
            for (int cell = 0; cell < 42; ++cell) {
                if (lab.random(399) < made) grid.set(cell / 7, cell % 7, Piece::x);
            }
            for (int policy : {0, 1, 3}) questions.push_back(ask("Mine", policy, grid, Piece::x));
        }
        const std::vector<Answer> answers = lab.ask_all(questions);
        bool won = false;
        bool unlike_lines = false;
        bool unlike_squares = false;
        for (std::size_t i = 0; i < answers.size(); i += 3) {
            const long long mine = answers[i + 2].call.numbers[0];
            won = won || mine != 0;
            unlike_lines = unlike_lines || mine != answers[i].call.numbers[0];
            unlike_squares = unlike_squares || mine != answers[i + 1].call.numbers[0];
        }
        if (!won) lab.fail({"never-won", "Mine is never won, even when X fills the board."});
        if (!unlike_lines || !unlike_squares)
            lab.fail(
                {"same-rule", "Mine gives the same answers as Lines or Squares. Invent a rule."});
    });
}
