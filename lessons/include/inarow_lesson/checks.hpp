/// @file
/// All that a lesson's `checks.cpp` needs. It is compiled when the lesson is first used, so this
/// header stays light.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <inarow/grid.hpp>
#include <inarow/rules/rules.hpp>
#include <inarow_guest/call.hpp>

namespace inarow::lesson {

using guest::Call;

/// A board from legal play.
struct Position {
    Rules rules;
    std::string moves;  ///< As `inarow show --moves` takes them.
    Grid grid;
    Piece to_move = Piece::x;
    Piece winner = Piece::none;
    bool over = false;
    std::optional<Cell> last;  ///< The latest piece.
    std::vector<Cell> line;    ///< The winner's.
    std::vector<Cell> open;    ///< The playable cells. None once the game is over.
};

/// One call into the student's code.
struct Question {
    std::string text;                  ///< How a report names it, such as `drop(grid, 3, X)`.
    Call call;                         ///< What the adapter is given.
    std::string input;                 ///< What is typed on standard input. ask_all() ignores it.
    std::optional<Position> position;  ///< The game that led to `call.grid`, if one did.
};

/// A question about a position: `call` has its grid, its last cell and the player to move.
inline Question about(const Position& position, const std::string& text, int function = 0) {
    return {text,
            {function, position.to_move, position.last.value_or(Cell{}), {}, position.grid},
            {},
            position};
}

/// What came back. `call` is as the adapter left it, with its numbers, cell and grid.
struct Answer {
    Call call;
    std::string printed;      ///< Empty from ask_all().
    std::string trouble;      ///< From try_ask() only: `off-board`, `hang`, `crash`, or empty.
    std::string explanation;  ///< The trouble in a beginner's words, with the source line.
};

/// What is wrong with an answer.
struct Mistake {
    std::string id;       ///< Such as `missed-edge`. A class report counts these.
    std::string message;  ///< The likely cause, in a beginner's words.
    std::string expected;
    std::string actual;
    std::vector<Cell> marked;   ///< Cells to point out on the board.
    std::optional<Grid> board;  ///< The board to draw, if not the one in the question.
    bool draw = true;           ///< False if the board has nothing to do with it.
    double credit = 0;          ///< The share of this part's marks that it still earns.
    bool prints = true;         ///< False if `actual` already shows what the call printed.
};

/// Thrown to end a part, once its mistake is recorded. Lab::part() catches it.
struct PartFailed {};

/// The student's code, the rules of the game and the report, for the checking of one file.
class Lab {
public:
    virtual ~Lab() = default;

    /// @name Parts and marks
    /// @{

    /// Runs one weighted part of the exercise, and returns whether it passed. A report leads with
    /// the first mistake, so put the most basic part first.
    template <typename Body>
    requires requires(Body body) { body(); }
    bool part(const std::string& name, double weight, Body body) {
        begin_part(name, weight);
        try {
            body();
        } catch (const PartFailed&) {
            return false;
        }
        return true;
    }

    /// part(), for one that means nothing until an earlier one passes. Unless `ready`, it is not
    /// run and earns no marks.
    template <typename Body>
    requires requires(Body body) { body(); }
    bool part_if(bool ready, const std::string& name, double weight, Body body) {
        if (!ready) award(name, weight, 0);
        return ready && part(name, weight, body);
    }

    /// Ends the current part. The report draws the board and shows what the call prints.
    [[noreturn]] void fail(const Question& question, const Mistake& mistake) {
        record(&question, mistake);
        throw PartFailed{};
    }

    /// Ends the current part, for a mistake that no single call shows.
    [[noreturn]] void fail(const Mistake& mistake) {
        record(nullptr, mistake);
        throw PartFailed{};
    }

    /// Adds marks that are worked out elsewhere, as from a rubric over parts of weight 0.
    virtual void award(const std::string& name, double weight, double credit) = 0;

    /// Adds a line that is shown whether or not the file passes, such as a count of nodes.
    virtual void note(const std::string& text) = 0;

    /// Adds the whole diagnosis of `inarow-lab check`, as parts that weigh `weight` together.
    /// The adapter's function 0 must be `has_won`. With no `games`, all of that command's are used.
    virtual bool check_has_won(double weight, const std::vector<Rules>& games = {}) = 0;

    /// @}
    /// @name Asking the student's code
    /// @{

    /// One call, with its input and what it prints. A crash or the like fails the current part.
    virtual Answer ask(const Question& question) = 0;

    /// Many calls, far faster than one by one. A crash or the like fails the current part.
    virtual std::vector<Answer> ask_all(const std::vector<Question>& questions) = 0;

    /// ask(), for checks that can explain a crash better than the general message does.
    virtual Answer try_ask(const Question& question) = 0;

    /// @}
    /// @name Boards
    /// @{

    /// The board that the lesson is set on this term.
    virtual const Rules& rules() const = 0;

    /// A number from 0 to `bound - 1`, from the seed of this check.
    virtual int random(int bound) = 0;

    /// The position after a list of moves, such as `4453`.
    virtual Position position(const Rules& rules, const std::string& moves = {}) = 0;

    /// The position after a piece goes on `cell`, which must be one of `from.open`.
    virtual Position play(const Position& from, Cell cell) = 0;

    /// Every position of a random game, from the empty board to the end.
    virtual std::vector<Position> random_game(const Rules& rules) = 0;

    /// Whether `piece` has a line anywhere on any grid, legal or not.
    virtual bool has_line(const Grid& grid, Piece piece) = 0;

    /// The move of a player from `inarow list`, such as `blocker`. The game must not be over.
    virtual Cell move_of(const std::string& player, const Position& position) = 0;

    /// @}

private:
    virtual void begin_part(const std::string& name, double weight) = 0;
    virtual void record(const Question* question, const Mistake& mistake) = 0;
};

/// `X`, `O` or `Piece::none`, for messages.
inline std::string name(Piece piece) {
    return piece == Piece::none ? "Piece::none" : std::string(1, symbol(piece));
}

/// `row 5, column 0`, for messages.
inline std::string name(Cell cell) {
    return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
}

}  // namespace inarow::lesson

/// Every `checks.cpp` defines this. It may run on many threads at once, so it keeps no global
/// state.
extern "C" void check_lesson(inarow::lesson::Lab& lab);
