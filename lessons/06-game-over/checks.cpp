#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;
using Game = std::vector<Position>;

namespace {

// A grid whose rows from `top` to `bottom` are full.
Grid filled(const Rules& rules, int top, int bottom) {
    Grid grid(rules.height, rules.width, rules.connect);
    for (int row = top; row <= bottom; ++row) {
        for (int column = 0; column < rules.width; ++column) {
            grid.set(row, column, (row + column / 2) % 2 == 0 ? Piece::x : Piece::o);
        }
    }
    return grid;
}

void require_fullness(Lab& lab, const Grid& grid, bool full, Mistake mistake) {
    const Question question{"is_full(grid)", {.grid = grid}};
    if ((lab.ask(question).call.numbers[0] != 0) == full) return;
    mistake.expected = full ? "true" : "false";
    mistake.actual = full ? "false" : "true";
    lab.fail(question, mistake);
}

void check_fullness(Lab& lab, const Rules& rules) {
    const int bottom = rules.height - 1;
    require_fullness(lab, filled(rules, 0, bottom), true,
                     {"never-full", "Every cell is taken, but is_full says that there is room."});
    require_fullness(lab, filled(rules, 1, bottom), false,
                     {"wrong-row", "The whole top row is empty. The top is row 0."});
    for (int column = 0; column < rules.width; ++column) {
        Grid grid = filled(rules, 0, bottom);
        grid.set(0, column, Piece::none);
        require_fullness(lab, grid, false,
                         {.id = "full-too-soon",
                          .message = "The marked cell is empty. Return true only after the "
                                     "loop has seen every cell of the top row.",
                          .marked = {{0, column}}});
    }
}

void check_economy(Lab& lab, const Rules& rules) {
    require_fullness(lab, filled(rules, 0, 0), true,
                     {.id = "reads-every-row",
                      .message = "is_full looks below the top row. Pieces fall, so it need not: "
                                 "this impossible grid must count as full."});
    if (lab.ask({"is_full(grid)"}).call.numbers[1] != 0) return;
    lab.fail({.id = "not-const-reference",
              .message = "is_full only looks at the grid, so it should neither copy it nor be able "
                         "to change it. Make its parameter const Grid& grid.",
              .credit = 0.5});
}

bool makes_line(Lab& lab, const Position& position, Cell cell) {
    Grid grid = position.grid;
    grid.set(cell.row, cell.column, position.to_move);
    return lab.has_line(grid, position.to_move);
}

// A random game in which nobody makes a line until they must.
Game long_game(Lab& lab, const Rules& rules) {
    Game game{lab.position(rules)};
    while (!game.back().over) {
        std::vector<Cell> open = game.back().open;
        auto pick = open.begin() + lab.random(static_cast<int>(open.size()));
        while (open.size() > 1 && makes_line(lab, game.back(), *pick)) {
            open.erase(pick);
            pick = open.begin() + lab.random(static_cast<int>(open.size()));
        }
        game.push_back(lab.play(game.back(), *pick));
    }
    return game;
}

// A game that fills the grid. Some boards have few or none, and then 7x6 stands in.
Game full_game(Lab& lab, bool won) {
    for (int tries = 0;; ++tries) {
        const Rules rules = tries < 60 ? lab.rules() : Rules{};
        Game game = long_game(lab, rules);
        if (std::ssize(game) > rules.cells() && (game.back().winner != Piece::none) == won) {
            return game;
        }
    }
}

Mistake wrong_ending(const Position& end, const Call& after, Piece result) {
    bool full = true;
    for (int column = 0; column < end.grid.columns(); ++column) {
        full = full && end.grid.at(0, column) != Piece::none;
    }
    if (after.grid == Grid(end.grid.rows(), end.grid.columns(), end.grid.connect())) {
        return {"unchanged", "play_game leaves the grid empty. Keep the & in Grid& grid."};
    }
    if (after.numbers[1] > 2) {
        return {"ends-early", "play_game stops before this game is over."};
    }
    if (after.numbers[1] < 2 && end.winner == Piece::none) {
        return {"no-draw",
                "The grid is full, but play_game asks for another move. Ask is_full "
                "after each one."};
    }
    if (after.numbers[1] < 2) {
        return {"plays-on", name(end.winner) +
                                " has won, but play_game asks for another move. "
                                "After each drop, ask has_won about the player who "
                                "just moved, before the turn passes."};
    }
    if (after.grid != end.grid) {
        return {"wrong-moves",
                "The moves do not lead to this grid. X starts, and each turn is one "
                "drop and one next_player."};
    }
    if (end.winner == Piece::none) {
        return {"draw-has-winner", "Nobody has a line, so this is a draw: return Piece::none."};
    }
    if (result == opponent(end.winner)) {
        return {"wrong-winner", "play_game names the loser. By then the turn has passed."};
    }
    if (full) {
        return {"last-cell-draw",
                "The last cell completes a line, but play_game calls it a draw. "
                "Test for a win before you test for a full grid."};
    }
    return {"no-winner", "play_game stops at the right moment, but must return the winner."};
}

// Two spare moves follow the game's own, and must be left unread.
void check_game(Lab& lab, const Game& game) {
    const Position& end = game.back();
    Question question{"play_game(grid), with the moves of this game typed in",
                      {.function = 1, .grid = game.front().grid}};
    for (const Position& position : game) {
        if (position.last) question.input += std::to_string(position.last->column + 1) + '\n';
    }
    question.input += "1\n2\n";
    const Call after = lab.ask(question).call;
    const auto result = static_cast<Piece>(after.numbers[0]);
    if (result == end.winner && after.numbers[1] == 2 && after.grid == end.grid) return;
    Mistake mistake = wrong_ending(end, after, result);
    mistake.expected = name(end.winner);
    mistake.actual = name(result) + (after.numbers[1] < 2 ? ", after reading more moves" : "");
    mistake.marked = end.line;
    mistake.prints = false;
    lab.fail(about(end, question.text), mistake);
}

// The shortest of a few random games that `winner` wins with room to spare.
Game short_win(Lab& lab, Piece winner) {
    Game best;
    for (int tries = 0; tries < 20 || best.empty(); ++tries) {
        Game game = lab.random_game(lab.rules());
        if (game.back().winner != winner || std::ssize(game) > lab.rules().cells()) continue;
        if (best.empty() || game.size() < best.size()) best = std::move(game);
    }
    return best;
}

}  // namespace

void check_lesson(Lab& lab) {
    lab.part("is_full tells a full grid from one with room", 2,
             [&] { check_fullness(lab, lab.rules()); });
    lab.part("is_full reads the top row, by const reference", 1,
             [&] { check_economy(lab, lab.rules()); });
    lab.part("the player who makes a line wins", 3, [&] {
        for (const Piece winner : {Piece::x, Piece::o}) check_game(lab, short_win(lab, winner));
    });
    lab.part("a full grid with no line is a draw", 2,
             [&] { check_game(lab, full_game(lab, false)); });
    lab.part("a line on the last cell wins", 2, [&] { check_game(lab, full_game(lab, true)); });
}
