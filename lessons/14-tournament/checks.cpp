#include <inarow_lesson/players.hpp>

using namespace inarow;
using namespace inarow::lesson;

namespace {

constexpr int win = 1000000;
constexpr int games = 60;
constexpr int percent_needed = 55;

// The adapter answers for X in numbers[0], and for O in numbers[1].
Question evaluation_question(const Position& position) {
    return about(position, "evaluate(grid, X) and evaluate(grid, O)", 1);
}

Mistake explain_evaluation(long long leader, long long trailer) {
    if (leader == 0 && trailer == 0) {
        return {"flat-evaluation",
                "One side holds the centre and has far more open lines, yet you call it level."};
    }
    if (leader == trailer) {
        return {"scores-for-x",
                "Both players get the same score. It must be for `piece`, whichever that is."};
    }
    if (leader < trailer) {
        return {"backwards", "You favour the side that is behind. Higher is better for `piece`."};
    }
    return {"ignores-opponent",
            "The side that is behind must score below 0, and the other above. Count the "
            "opponent's lines against `piece`, as much as its own count for it."};
}

void check_leader(Lab& lab, const char* moves, Piece leader) {
    const Question question = evaluation_question(lab.position(Rules{}, moves));
    const Call answer = lab.ask(question).call;
    const long long ahead = answer.numbers[leader == Piece::x ? 0 : 1];
    const long long behind = answer.numbers[leader == Piece::x ? 1 : 0];
    if (ahead > 0 && behind < 0) return;
    Mistake mistake = explain_evaluation(ahead, behind);
    mistake.expected =
        "above 0 for " + name(leader) + ", and below 0 for " + name(opponent(leader));
    mistake.actual = std::to_string(ahead) + " and " + std::to_string(behind);
    lab.fail(question, mistake);
}

void check_range(Lab& lab) {
    std::vector<Position> positions;
    add_random_positions(lab, Rules{}, 10, positions);
    std::vector<Question> questions;
    for (const Position& position : positions) questions.push_back(evaluation_question(position));
    for (std::size_t at = 0; const Answer& answer : lab.ask_all(questions)) {
        const Question& question = questions[at++];
        for (const long long value : {answer.call.numbers[0], answer.call.numbers[1]}) {
            if (value > -win && value < win) continue;
            lab.fail(question, {"outweighs-win",
                                "This guess counts for more than a real win, so the search would "
                                "turn down a win to get it. Use smaller weights.",
                                "between -1000000 and 1000000", std::to_string(value)});
        }
    }
}

// The openings are fixed, so that the same file gets the same mark every time.
void check_strength(Lab& lab) {
    int half_points = 0;
    for (int game = 0; game < games; ++game) {
        const Piece student = game % 2 == 0 ? Piece::x : Piece::o;
        const int opening = game / 2 * 11 % 49;
        Position position = lab.position(
            Rules{}, std::to_string(opening / 7 + 1) + std::to_string(opening % 7 + 1));
        while (!position.over) {
            position = lab.play(position, position.to_move == student
                                              ? ask_moves(lab, {position})[0].chosen
                                              : lab.move_of("blocker", position));
        }
        half_points += position.winner == student ? 2 : position.winner == Piece::none ? 1 : 0;
    }
    const int percent = 50 * half_points / games;
    lab.note("Your player scored " + std::to_string(percent) + "% in " + std::to_string(games) +
             " games against blocker.");
    if (percent >= percent_needed) return;
    lab.fail(
        {"too-weak",
         "Your player does not yet beat blocker clearly. Give nothing for a line that holds both "
         "kinds of piece, and much more for three in a line than for two.",
         "at least " + std::to_string(percent_needed) + "%", std::to_string(percent) + "%"});
}

}  // namespace

void check_lesson(Lab& lab) {
    bool ready = lab.part("sees who is ahead", 3, [&] {
        check_leader(lab, "414731", Piece::x);
        check_leader(lab, "147413", Piece::o);
        check_range(lab);
    });
    ready &= lab.part("wins when it can, and moves when it is lost", 1, [&] {
        require_wins(
            lab, ask_moves(lab, {lab.position(Rules{}, "22334"), lab.position(Rules{}, "121212"),
                                 lab.position(Rules{}, "1212327")}));
    });
    lab.part("beats blocker", 6, [&] {
        if (!ready) lab.fail({"too-weak", "The games are played once the other checks pass."});
        check_strength(lab);
    });
}
