/// @file
/// What the checks of the lessons on computer players share. Function 0 is `choose_move`.
#pragma once

#include <inarow_lesson/checks.hpp>

namespace inarow::lesson {

inline constexpr Rules tic_tac_toe{3, 3, 3, Placement::anywhere};

/// A position, and the playable cell that the student's player chose there.
struct Turn {
    Position position;
    Cell chosen;
};

inline bool among(const std::vector<Cell>& cells, Cell wanted) {
    for (const Cell cell : cells) {
        if (cell == wanted) return true;
    }
    return false;
}

/// The open cells on which `piece` would complete a line, whoever is to move.
inline std::vector<Cell> winning_cells(Lab& lab, const Position& position, Piece piece) {
    std::vector<Cell> cells;
    for (const Cell cell : position.open) {
        Grid grid = position.grid;
        grid.set(cell.row, cell.column, piece);
        if (lab.has_line(grid, piece)) cells.push_back(cell);
    }
    return cells;
}

/// Adds every unfinished position of some random games.
inline void add_random_positions(Lab& lab, const Rules& rules, int games,
                                 std::vector<Position>& positions) {
    for (int game = 0; game < games; ++game) {
        for (const Position& position : lab.random_game(rules)) {
            if (!position.over) positions.push_back(position);
        }
    }
}

inline Question move_question(const Position& position) {
    return about(position, "choose_move(grid, " + name(position.to_move) + ")");
}

/// Fails the current part over a turn on which one of `right` should have been chosen.
[[noreturn]] inline void fail_turn(Lab& lab, const Turn& turn, const std::vector<Cell>& right,
                                   const std::string& id, const std::string& message) {
    lab.fail(move_question(turn.position),
             {id, message, right.size() == 1 ? name(right[0]) : "one of the marked cells",
              name(turn.chosen), right});
}

/// Whether the opponent can win at once, whatever the player to move does.
inline bool every_move_loses(Lab& lab, const Position& position) {
    for (const Cell cell : position.open) {
        const Position next = lab.play(position, cell);
        if (winning_cells(lab, next, next.to_move).empty()) return false;
    }
    return true;
}

/// The student's move in each position. One that is not playable fails the current part.
inline std::vector<Turn> ask_moves(Lab& lab, const std::vector<Position>& positions) {
    std::vector<Question> questions;
    questions.reserve(positions.size());
    for (const Position& position : positions) questions.push_back(move_question(position));
    std::vector<Turn> turns;
    for (const Answer& answer : lab.ask_all(questions)) {
        turns.push_back({positions[turns.size()], answer.call.cell});
        const Turn& turn = turns.back();
        if (among(turn.position.open, turn.chosen)) continue;
        if (every_move_loses(lab, turn.position)) {
            fail_turn(lab, turn, turn.position.open, "no-move-when-lost",
                      "Every move loses here, and your player gives no playable cell. It must "
                      "still move: start the best score so far below the worst that there is.");
        }
        fail_turn(lab, turn, turn.position.open, "unplayable",
                  "Your player chose a cell where no piece can go. Consider a cell only if "
                  "grid.playable(row, column), and make sure that one of those is always chosen.");
    }
    return turns;
}

/// Fails the current part if a win in one was passed over.
inline void require_wins(Lab& lab, const std::vector<Turn>& turns) {
    for (const Turn& turn : turns) {
        const Piece piece = turn.position.to_move;
        const std::vector<Cell> wins = winning_cells(lab, turn.position, piece);
        if (wins.empty() || among(wins, turn.chosen)) continue;
        if (among(winning_cells(lab, turn.position, opponent(piece)), turn.chosen)) {
            fail_turn(lab, turn, wins, "blocks-before-winning",
                      "Your player blocks when it could win. A win ends the game, so the threat "
                      "does not matter: look at every cell for a win before looking for a block.");
        }
        fail_turn(lab, turn, wins, "missed-win",
                  name(piece) + " can complete a line now, and your player goes elsewhere.");
    }
}

/// Fails the current part if, with no win of its own, the player left the opponent's open.
inline void require_blocks(Lab& lab, const std::vector<Turn>& turns) {
    for (const Turn& turn : turns) {
        const Piece other = opponent(turn.position.to_move);
        const std::vector<Cell> blocks = winning_cells(lab, turn.position, other);
        if (blocks.empty() || among(blocks, turn.chosen)) continue;
        if (!winning_cells(lab, turn.position, turn.position.to_move).empty()) continue;
        fail_turn(lab, turn, blocks, "missed-block",
                  name(other) +
                      " is about to complete a line, and your player lets it. You may "
                      "be X or O, so the other player is opponent(piece).");
    }
}

}  // namespace inarow::lesson
