#include <inarow_lesson/players.hpp>

using namespace inarow;
using namespace inarow::lesson;

namespace {

// How many lines of the empty board pass through a cell.
int priority(const Grid& grid, int row, int column) {
    int lines = 0;
    for (const Direction way : line_directions) {
        for (int behind = 0; behind < grid.connect(); ++behind) {
            const int ahead = grid.connect() - 1 - behind;
            if (grid.contains(row - behind * way.rows, column - behind * way.columns) &&
                grid.contains(row + ahead * way.rows, column + ahead * way.columns)) {
                ++lines;
            }
        }
    }
    return lines;
}

void require_priority(Lab& lab, const Turn& turn) {
    const Position& position = turn.position;
    for (const Piece piece : {Piece::x, Piece::o}) {
        if (!winning_cells(lab, position, piece).empty()) return;
    }
    const auto lines = [&](Cell cell) { return priority(position.grid, cell.row, cell.column); };
    for (const Cell cell : position.open) {
        if (lines(cell) <= lines(turn.chosen)) continue;
        // A player that will not hand over a win has gone one better than the lesson.
        const Position next = lab.play(position, cell);
        if (!winning_cells(lab, next, next.to_move).empty()) continue;
        lab.fail(move_question(position),
                 {"low-priority",
                  "Nobody can win at once, so priority decides, and the marked cell's is higher "
                  "than yours. Keep both the best cell so far and its score.",
                  "a priority of at least " + std::to_string(lines(cell)),
                  name(turn.chosen) + ", with priority " + std::to_string(lines(turn.chosen)),
                  {cell}});
    }
}

}  // namespace

void check_lesson(Lab& lab) {
    std::vector<Position> positions;
    for (const char* moves : {"5", "152", "1249", "1425"}) {
        positions.push_back(lab.position(tic_tac_toe, moves));
    }
    add_random_positions(lab, tic_tac_toe, 30, positions);
    add_random_positions(lab, lab.rules(), 20, positions);

    lab.part("always chooses a playable cell", 1, [&] { ask_moves(lab, positions); });
    lab.part("follows priority", 2, [&] {
        for (const Turn& turn : ask_moves(lab, positions)) require_priority(lab, turn);
    });
    lab.part("blocks a direct win", 3, [&] { require_blocks(lab, ask_moves(lab, positions)); });
    lab.part("wins when it can", 3, [&] { require_wins(lab, ask_moves(lab, positions)); });
}
