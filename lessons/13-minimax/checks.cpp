#include <inarow_lesson/players.hpp>

using namespace inarow;
using namespace inarow::lesson;

namespace {

constexpr int infinity = 1000;

// Every position of tic-tac-toe, with its score by plain minimax.
class Tree {
public:
    explicit Tree(Lab& lab) : lab_(lab), nodes_(19683), by_moves_(9) {
        visit(lab.position(tic_tac_toe));
    }

    struct Node {
        int score = 0;
        long long size = 0;  // the nodes that plain minimax visits below here
        std::vector<Cell> best;
    };

    const Node& at(const Position& position) const { return nodes_[key(position.grid)]; }

    // The fullest boards come first, since a mistake is easiest to follow there.
    std::vector<Position> positions() const {
        std::vector<Position> all;
        for (const auto& some : by_moves_) all.insert(all.end(), some.begin(), some.end());
        return all;
    }

private:
    static std::size_t key(const Grid& grid) {
        std::size_t key = 0;
        for (int cell = 0; cell < 9; ++cell) {
            key = 3 * key + static_cast<std::size_t>(grid.at(cell / 3, cell % 3));
        }
        return key;
    }

    const Node& visit(const Position& position) {
        Node& node = nodes_[key(position.grid)];
        if (!node.best.empty() || position.over) return node;
        node.score = -infinity;
        for (const Cell cell : position.open) {
            const Position next = lab_.play(position, cell);
            const Node& child = visit(next);
            const int score =
                next.winner != Piece::none ? static_cast<int>(position.open.size()) : -child.score;
            if (next.winner == Piece::none) node.size += 1 + child.size;
            if (score > node.score) node = {score, node.size, {}};
            if (score == node.score) node.best.push_back(cell);
        }
        by_moves_[position.open.size() - 1].push_back(position);
        return node;
    }

    Lab& lab_;
    std::vector<Node> nodes_;
    std::vector<std::vector<Position>> by_moves_;
};

// The answer has the score in numbers[0], and the nodes in numbers[1].
Question search_question(const Position& position, int alpha = -infinity, int beta = infinity) {
    Question question = about(position,
                              "search(grid, " + name(position.to_move) + ", " +
                                  std::to_string(alpha) + ", " + std::to_string(beta) + ")",
                              1);
    question.call.numbers[0] = alpha;
    question.call.numbers[1] = beta;
    return question;
}

Mistake explain_score(const Position& position, long long right, long long given) {
    const bool wins_now = right == static_cast<long long>(position.open.size());
    if (position.to_move == Piece::o && (given == -right || (wins_now && given <= 0))) {
        return {
            "scores-for-x",
            "Your scores go wrong when O is to move. A score is for `piece`, whichever that is: "
            "a win for O is a positive score for O."};
    }
    if (given == 0 && right < 0) {
        return {"never-negative",
                "Every move loses here, yet you report a draw. Does your best score start at 0?"};
    }
    if (given * right > 0 && given > -infinity && given < infinity &&
        (position.open.size() <= 2 || wins_now)) {
        return {"ignores-distance",
                "You have the right winner, but not how soon. A winning move scores the number of "
                "empty cells before it. Without that, a player dawdles when winning and stops "
                "blocking when lost."};
    }
    return {"wrong-score",
            "The score is wrong. A full grid scores 0, a winning move scores the empty cells, and "
            "any other scores minus the opponent's search. If it was right before you pruned, "
            "check that you pass -beta, -alpha."};
}

// Two positions that are one another's mirror image, of which one is first searched in a hurry.
void check_memory(Lab& lab, const Tree& tree) {
    const Position fresh = lab.position(tic_tac_toe, "1425");
    const Position hurried = lab.position(tic_tac_toe, "9685");
    const std::vector<Answer> answers =
        lab.ask_all({search_question(fresh), search_question(hurried, -infinity, -9),
                     search_question(hurried)});
    const long long right = tree.at(fresh).score;
    if (answers[0].call.numbers[0] != right || answers[2].call.numbers[0] == right) return;
    if (answers[1].call.numbers[0] != answers[2].call.numbers[0]) return;
    lab.fail(search_question(hurried),
             {"cached-bound",
              "This position was searched just before with a low beta, and you give that answer "
              "again. If you store scores, a search that was cut short gave only a bound.",
              std::to_string(right), std::to_string(answers[2].call.numbers[0])});
}

void check_scores(Lab& lab, const Tree& tree, const std::vector<Position>& positions) {
    std::vector<Question> questions;
    for (const Position& position : positions) questions.push_back(search_question(position));
    for (std::size_t at = 0; const Answer& answer : lab.ask_all(questions)) {
        const Position& position = positions[at++];
        const Tree::Node& node = tree.at(position);
        if (answer.call.numbers[0] == node.score) continue;
        Mistake mistake = explain_score(position, node.score, answer.call.numbers[0]);
        mistake.expected = std::to_string(node.score);
        mistake.actual = std::to_string(answer.call.numbers[0]);
        mistake.marked = node.best;
        lab.fail(search_question(position), mistake);
    }
}

void check_moves(Lab& lab, const Tree& tree, const std::vector<Position>& positions) {
    for (const Turn& turn : ask_moves(lab, positions)) {
        const std::vector<Cell>& best = tree.at(turn.position).best;
        if (among(best, turn.chosen)) continue;
        fail_turn(lab, turn, best, "wrong-move",
                  "Another move has a higher score. Score each move just as search does, minus "
                  "sign and all, and change your best cell only for a strictly higher score.");
    }
}

// A shortcut may save nodes too, but only pruning does less work when alpha and beta are close.
void check_pruning(Lab& lab, const Tree& tree, bool scores_right) {
    if (!scores_right) {
        lab.fail({"wrong-score", "Pruning counts once the scores are right."});
    }
    const Position start = lab.position(tic_tac_toe, "1");
    const long long plain = tree.at(start).size;
    const long long wide = lab.ask(search_question(start)).call.numbers[1];
    const long long narrow = lab.ask(search_question(start, 5, 6)).call.numbers[1];
    lab.note("After X takes a corner, plain minimax visits " + std::to_string(plain) +
             " nodes. Your search visited " + std::to_string(wide) + ".");
    if (3 * wide < plain && (narrow < wide || wide == 0)) return;
    lab.fail(search_question(start),
             {"no-pruning",
              "The scores are right, so minimax works. Now prune: raise alpha to the best score "
              "so far, return once alpha >= beta, and pass -beta, -alpha down.",
              "under " + std::to_string(plain / 3) + " nodes, and fewer when alpha is near beta",
              std::to_string(wide) + " nodes"});
}

}  // namespace

void check_lesson(Lab& lab) {
    const Tree tree(lab);
    const std::vector<Position> positions = tree.positions();
    const bool scores_right = lab.part("scores every position", 4, [&] {
        check_memory(lab, tree);
        check_scores(lab, tree, positions);
    });
    lab.part("chooses a best move", 3, [&] { check_moves(lab, tree, positions); });
    lab.part("prunes", 3, [&] { check_pruning(lab, tree, scores_right); });
}
