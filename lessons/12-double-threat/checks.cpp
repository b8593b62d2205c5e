#include <inarow_lesson/players.hpp>

using namespace inarow;
using namespace inarow::lesson;

namespace {

int threats(Lab& lab, const Position& position, Piece piece) {
    return static_cast<int>(winning_cells(lab, position, piece).size());
}

std::vector<Cell> forks(Lab& lab, const Position& position) {
    std::vector<Cell> cells;
    for (const Cell cell : position.open) {
        const Position next = lab.play(position, cell);
        if (threats(lab, next, position.to_move) >= 2 && threats(lab, next, next.to_move) == 0) {
            cells.push_back(cell);
        }
    }
    return cells;
}

bool is_safe(Lab& lab, const Position& position, Cell cell) {
    const Position next = lab.play(position, cell);
    return threats(lab, next, next.to_move) == 0 && forks(lab, next).empty();
}

bool is_quiet(Lab& lab, const Position& position) {
    return threats(lab, position, Piece::x) + threats(lab, position, Piece::o) == 0;
}

void check_counts(Lab& lab, const std::vector<Position>& positions) {
    std::vector<Question> questions;
    for (const Position& position : positions) {
        for (const Piece piece : {Piece::x, Piece::o}) {
            questions.push_back(about(position, "count_threats(grid, " + name(piece) + ")", 1));
            questions.back().call.piece = piece;
        }
    }
    for (std::size_t at = 0; const Answer& answer : lab.ask_all(questions)) {
        const Question& question = questions[at++];
        const std::vector<Cell> cells = winning_cells(lab, *question.position, question.call.piece);
        const auto expected = static_cast<long long>(cells.size());
        const long long counted = answer.call.numbers[0];
        if (counted == expected) continue;
        const bool over = counted > expected;
        lab.fail(question,
                 {over ? "counts-unplayable" : "missed-threat",
                  over ? "You count too many. A cell is a threat only if it is playable now: not "
                         "taken, and not in mid-air."
                       : "You count too few. Each marked cell would complete a line.",
                  std::to_string(expected), std::to_string(counted), cells});
    }
}

void require_fork(Lab& lab, const Turn& turn) {
    if (!is_quiet(lab, turn.position)) return;
    const std::vector<Cell> cells = forks(lab, turn.position);
    if (cells.empty() || among(cells, turn.chosen)) return;
    fail_turn(lab, turn, cells, "missed-fork",
              "A marked cell makes two threats at once, and your player goes elsewhere. Count "
              "the threats on a copy that has your piece on it.");
}

void require_safety(Lab& lab, const Turn& turn) {
    const Position& position = turn.position;
    if (!is_quiet(lab, position) || is_safe(lab, position, turn.chosen)) return;
    std::vector<Cell> safe;
    for (const Cell cell : position.open) {
        if (is_safe(lab, position, cell)) safe.push_back(cell);
    }
    if (safe.empty()) return;
    const Position next = lab.play(position, turn.chosen);
    if (threats(lab, next, next.to_move) > 0) {
        fail_turn(lab, turn, safe, "hands-over-win",
                  "Your piece lets " + name(next.to_move) +
                      " win on top of it. A move is safe only if it leaves no threat to them.");
    }
    fail_turn(lab, turn, safe, "allows-fork",
              "After your move, " + name(next.to_move) + " forks at " + name(forks(lab, next)[0]) +
                  ". The marked cells are safe. Remember that two threats are no fork when the "
                  "other player has one too.");
}

// Follows the student's move and every reply to it, to the end of every game.
void play_every_game(Lab& lab) {
    std::vector<Position> waiting{lab.position(tic_tac_toe)};
    for (const Cell cell : lab.position(tic_tac_toe).open) {
        waiting.push_back(lab.play(waiting[0], cell));
    }
    while (!waiting.empty()) {
        const std::vector<Turn> turns = ask_moves(lab, waiting);
        waiting.clear();
        for (const Turn& turn : turns) {
            const Position next = lab.play(turn.position, turn.chosen);
            for (const Cell reply : next.open) {
                const Position later = lab.play(next, reply);
                if (!later.over) waiting.push_back(later);
                if (later.winner == Piece::none) continue;
                lab.fail(move_question(turn.position),
                         {"beaten",
                          "Your player loses the game " + later.moves +
                              ". Replay it, and find the last move that was not forced.",
                          "a draw or a win",
                          "a loss",
                          {reply}});
            }
        }
    }
}

}  // namespace

void check_lesson(Lab& lab) {
    std::vector<Position> positions;
    for (const char* moves : {"159", "951", "357", "1425", "1259", "1592", "9861", "2143"}) {
        positions.push_back(lab.position(tic_tac_toe, moves));
    }
    for (const char* moves : {"334", "3344", "21335", "1122337", "5656171544", "16341332242"}) {
        positions.push_back(lab.position(Rules{}, moves));
    }
    add_random_positions(lab, tic_tac_toe, 30, positions);
    add_random_positions(lab, Rules{}, 20, positions);

    lab.part("counts threats", 2, [&] { check_counts(lab, positions); });
    lab.part("still wins and blocks", 1, [&] {
        const std::vector<Turn> turns = ask_moves(lab, positions);
        require_wins(lab, turns);
        require_blocks(lab, turns);
    });
    lab.part("makes forks", 2, [&] {
        for (const Turn& turn : ask_moves(lab, positions)) require_fork(lab, turn);
    });
    lab.part("prevents forks", 3, [&] {
        for (const Turn& turn : ask_moves(lab, positions)) require_safety(lab, turn);
    });
    lab.part("never loses at tic-tac-toe", 2, [&] { play_every_game(lab); });
}
