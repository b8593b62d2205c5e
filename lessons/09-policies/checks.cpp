#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;

namespace {

// A policy's name, and its number in the adapter.
struct Policy {
    const char* name;
    int function;
};

constexpr Policy lines{"Lines", 0};
constexpr Policy squares{"Squares", 1};
constexpr Policy either{"Either<First, Second>", 2};
constexpr Policy mine{"Mine", 3};

Question asking(Policy policy, const Grid& grid, Piece piece) {
    return {std::string(policy.name) + "::has_won(grid, " + name(piece) + ")",
            {policy.function, piece, {}, {}, grid}};
}

void expect(Lab& lab, const Question& question, bool wins, const char* id, const char* why) {
    if ((lab.ask(question).call.numbers[0] != 0) == wins) return;
    lab.fail(question, {id, why, wins ? "true" : "false", wins ? "false" : "true"});
}

void check_squares(Lab& lab) {
    for (int corner = 0; corner < 5 * 6; ++corner) {
        const Piece piece = corner % 2 == 0 ? Piece::x : Piece::o;
        const Piece odd = corner % 3 == 0 ? Piece::none : opponent(piece);
        const auto block = [&](int hole) {
            Grid grid(6, 7, 4, false);
            for (int i = 0; i < 4; ++i) {
                grid.set(corner / 6 + i / 2, corner % 6 + i % 2, i == hole ? odd : piece);
            }
            return asking(squares, grid, piece);
        };
        expect(lab, block(-1), true, "missed-square",
               "Squares misses this block. Check both loops' bounds, and compare with `piece`.");
        for (int hole = 0; hole < 4; ++hole) {
            expect(lab, block(hole), false, "counts-short",
                   "Squares accepts three pieces. Test all four cells.");
        }
    }
}

void check_either(Lab& lab) {
    for (int held = 0; held < 4; ++held) {
        Grid grid(6, 7, 4, false);
        if (held % 2 == 1) grid.set(0, 0, Piece::o);
        if (held / 2 == 1) grid.set(0, 1, Piece::o);
        expect(lab, asking(either, grid, Piece::o), held > 0, "wrong-either",
               "Here First wins with the top left cell, and Second with the next. Ask both, "
               "and answer true if at least one does.");
    }
}

// From no X to all X. A rule may need O's too, so they take none, half or all of the other cells.
std::vector<Grid> scattered_grids(Lab& lab) {
    std::vector<Grid> grids;
    for (int x_share = 0; x_share <= 300; ++x_share) {
        for (int o_share = 0; o_share <= 2; ++o_share) {
            Grid& grid = grids.emplace_back();
            for (int cell = 0; cell < 42; ++cell) {
                const Piece other = lab.random(2) < o_share ? Piece::o : Piece::none;
                grid.set(cell / 7, cell % 7, lab.random(300) < x_share ? Piece::x : other);
            }
        }
    }
    return grids;
}

void check_mine(Lab& lab) {
    expect(lab, asking(mine, Grid(), Piece::x), false, "wins-at-once",
           "Mine is won before anyone has moved.");
    const std::vector<Grid> grids = scattered_grids(lab);
    const auto wins_under = [&](Policy policy) {
        std::vector<Question> questions;
        for (const Grid& grid : grids) questions.push_back(asking(policy, grid, Piece::x));
        std::vector<bool> wins;
        for (const Answer& answer : lab.ask_all(questions)) {
            wins.push_back(answer.call.numbers[0] != 0);
        }
        return wins;
    };
    const std::vector<bool> wins = wins_under(mine);
    if (wins == std::vector<bool>(wins.size(), false)) {
        lab.fail({"never-won", "X wins under Mine on none of " + std::to_string(wins.size()) +
                                   " boards, from empty to all X. Make it easier to win."});
    }
    if (wins == wins_under(lines) || wins == wins_under(squares)) {
        lab.fail({"same-rule", "Mine gives the same answers as Lines or Squares. Invent a rule."});
    }
}

}  // namespace

void check_lesson(Lab& lab) {
    lab.check_has_won(3);
    lab.part("Squares finds every square", 2, [&] { check_squares(lab); });
    lab.part("Either joins any two policies", 2, [&] { check_either(lab); });
    lab.part("Mine is a new rule", 1, [&] { check_mine(lab); });
}
