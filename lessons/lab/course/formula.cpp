#include "lessons/lab/course/formula.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include <inarow/notation/moves.hpp>

#include "games/base/numbers.hpp"
#include "games/catalogue/games.hpp"
#include "lessons/lab/course/lesson.hpp"

namespace inarow::lab {
namespace {

int board_number(std::string_view name, const Rules& board) {
    const int across = std::max(board.width - board.connect + 1, 0);
    const int down = std::max(board.height - board.connect + 1, 0);
    const auto numbers = std::to_array<Named<int>>({
        {"width", board.width},
        {"height", board.height},
        {"connect", board.connect},
        {"cells", board.cells()},
        {"horizontal_lines", across * board.height},
        {"vertical_lines", down * board.width},
        {"diagonal_lines", across * down},
        {"lines", across * board.height + down * board.width + 2 * across * down},
    });
    return value_named(numbers, name, "number");
}

// Recursive descent, one function for each level of precedence.
class FormulaReader {
public:
    FormulaReader(std::string_view text, const Rules& board) : rest_(text), board_(board) {}

    int whole() {
        const std::int64_t value = sum();
        if (!trim(rest_).empty()) refuse();
        return static_cast<int>(value);
    }

private:
    static constexpr std::int64_t largest = 1'000'000'000;

    std::int64_t sum() {
        for (std::int64_t value = product();; value = bounded(value)) {
            if (take('+')) {
                value += product();
            } else if (take('-')) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    std::int64_t product() {
        for (std::int64_t value = term();; value = bounded(value)) {
            if (take('*')) {
                value *= term();
            } else if (take('/')) {
                const std::int64_t divisor = term();
                if (divisor == 0) throw Error("a formula divides by zero");
                value /= divisor;
            } else {
                return value;
            }
        }
    }

    std::int64_t term() {
        if (take('(')) {
            const std::int64_t value = sum();
            if (!take(')')) refuse();
            return value;
        }
        const std::string_view word = rest_.substr(0, rest_.find_first_of("+-*/() "));
        if (word.empty()) refuse();
        rest_.remove_prefix(word.size());
        return is_digit(word[0]) ? parse_integer(word, "a number", 0, largest)
                                 : board_number(word, board_);
    }

    bool take(char sign) {
        rest_ = trim(rest_);
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    static std::int64_t bounded(std::int64_t value) {
        if (std::abs(value) > largest) throw Error("a formula's value is too large");
        return value;
    }

    [[noreturn]] void refuse() const {
        throw Error("a formula makes no sense " +
                    (rest_.empty() ? "at its end" : "from " + in_quotes(rest_)));
    }

    std::string_view rest_;
    Rules board_;
};

using StepWords = std::span<const std::string_view>;

// `ROW COLUMN`, or `ROW COLUMN DIRECTION COUNT`.
std::vector<Cell> cells_of_step(StepWords words, const Rules& board) {
    static constexpr auto directions = std::to_array<Named<Direction>>({
        {"right", Direction::horizontal},
        {"down", Direction::vertical},
        {"down-right", Direction::descending},
        {"up-right", Direction::ascending},
    });
    if (words.size() != 2 && words.size() != 4) {
        throw Error("a picture's cells are ROW COLUMN, or ROW COLUMN DIRECTION COUNT");
    }
    const bool run = words.size() == 4;
    const Direction way = run ? value_named(directions, words[2], "direction") : Direction{};
    Cell cell{evaluate(words[0], board), evaluate(words[1], board)};
    std::vector<Cell> cells;
    for (int left = run ? evaluate(words[3], board) : 1; left > 0; --left) {
        if (!Range{0, board.height - 1}.holds(cell.row) ||
            !Range{0, board.width - 1}.holds(cell.column)) {
            throw Error(fmt::format("row {}, column {} is off the board", cell.row, cell.column));
        }
        cells.push_back(cell);
        cell = {cell.row + way.rows, cell.column + way.columns};
    }
    return cells;
}

Picture picture_after(StepWords moves, const Rules& board) {
    std::string list;
    for (const std::string_view move : moves) {
        list += board.has_gravity() ? std::to_string(evaluate(move, board)) : std::string(move);
        list += ',';
    }
    AnyRecord record{AnyGame(board)};
    play_moves(record, list);
    return picture_of(record);
}

void draw_cells(Picture& picture, std::string_view verb, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
        if (verb == "mark") {
            picture.marked.push_back(cell);
        } else if (verb == "last") {
            picture.last = cell;
        } else {
            picture.grid.set(cell.row, cell.column, verb == "X" ? Piece::x : Piece::o);
        }
    }
}

}  // namespace

int evaluate(std::string_view formula, const Rules& board) {
    if (formula.size() > 200) throw Error("a formula may have at most 200 characters");
    return FormulaReader(formula, board).whole();
}

Picture picture_from(std::string_view steps, const Rules& board) {
    static constexpr auto verbs =
        std::to_array<std::string_view>({"game", "moves", "X", "O", "mark", "last"});
    Rules rules = board;
    Picture picture = picture_after({}, rules);
    for (const std::string_view step : split(steps, ";")) {
        std::vector<std::string_view> words = split(step, " ");
        std::erase(words, std::string_view());
        if (words.empty()) continue;
        const std::string_view verb = verbs.at(find_name(verbs, words[0], "picture step"));
        const StepWords rest = StepWords(words).subspan(1);
        if (verb == "game") {
            rules = rules_named(rest.empty() ? "" : rest[0]);
            picture = picture_after({}, rules);
        } else if (verb == "moves") {
            picture = picture_after(rest, rules);
        } else {
            draw_cells(picture, verb, cells_of_step(rest, rules));
        }
    }
    return picture;
}

}  // namespace inarow::lab
