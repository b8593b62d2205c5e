// Mutates the correct win checks, and fails if the checker passes a mutant that changes an answer.
//
// Each survivor is compared with the framework's bitboard, which shares no code with the checker:
// on every position of the boards of up to 12 cells, and in 3,000 random games on each of the rest.

#include <set>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/engine/any.hpp"
#include "lessons/lab/wincheck/check.hpp"
#include "lessons/lab/wincheck/examiner.hpp"
#include "tests/support/win_checks.hpp"

namespace {

using namespace inarow;

struct Mutant {
    std::string code;
    std::string change;
};

std::vector<Mutant> mutants_of(const std::string& code) {
    const std::vector<std::pair<std::string, std::string>> changes{{" < ", " <= "},
                                                                   {" <= ", " < "},
                                                                   {" >= ", " > "},
                                                                   {" >= ", " == "},
                                                                   {" == ", " != "},
                                                                   {" != ", " == "},
                                                                   {" + ", " - "},
                                                                   {" - ", " + "},
                                                                   {"-1", "1"},
                                                                   {" = 0", " = 1"},
                                                                   {" = 1;", " = 0;"},
                                                                   {" + 1", ""},
                                                                   {" - 1", ""},
                                                                   {" && ", " || "},
                                                                   {" || ", " && "},
                                                                   {"rows()", "columns()"},
                                                                   {"columns()", "rows()"},
                                                                   {"return true;", ";"},
                                                                   {"return false;", ";"},
                                                                   {"break;", ";"},
                                                                   {"continue;", ";"},
                                                                   {"++n;", ";"}};
    std::vector<Mutant> mutants;
    for (const auto& [before, after] : changes) {
        for (auto at = code.find(before); at != std::string::npos; at = code.find(before, at + 1)) {
            const std::string changed = std::string(code).replace(at, before.size(), after);
            const std::size_t start = changed.rfind('\n', at) + 1;
            const std::string line = changed.substr(start, changed.find('\n', at) - start);
            mutants.push_back(
                {changed, fmt::format("'{}' to '{}': {}", before, after, trim(line))});
        }
    }
    return mutants;
}

struct Case {
    host::Call call;
    bool wins;
};

// Calls `visit` with batches of positions until it returns false.
bool all_cases(const Rules& rules, const std::function<bool(const std::vector<Case>&)>& visit) {
    const AnyGameUpTo<64> game(rules);
    using Position = decltype(game.start());
    std::vector<Case> cases;
    bool going = true;
    const auto play = [&](const Position& from, Move move) {
        const Position to = game.play(from, move);
        cases.push_back({{0, from.to_move(), game.cell_of(move), {}, to_grid(game.board(to))},
                         to.winner() != Piece::none});
        if (cases.size() == 256) going = visit(std::exchange(cases, {})) && going;
        return to;
    };
    std::set<std::pair<std::uint64_t, std::uint64_t>> seen;
    const std::function<void(const Position&)> explore = [&](const Position& from) {
        if (!seen.emplace(from.mover, from.waiter).second) return;
        for (const Move move : game.moves(from)) explore(play(from, move));
    };
    if (rules.cells() <= 12) explore(game.start());
    Random random(99);
    for (int games = 0; going && rules.cells() > 12 && games < 3000; ++games) {
        for (Position position; !position.over();) {
            const auto moves = game.moves(position);
            Move move = moves[random.below(moves.size())];
            if (game.play(position, move).over()) move = moves[random.below(moves.size())];
            position = play(position, move);
        }
    }
    return going && visit(cases);
}

// Asks all the survivors about each batch, and returns those that ever differ.
std::set<int> differing(host::Guest& guest, const std::vector<int>& survivors) {
    std::set<int> found;
    std::vector<host::Call> calls;
    for (const Rules& rules : lab::standard_boards()) {
        all_cases(rules, [&](const std::vector<Case>& cases) {
            calls.clear();
            for (const Case& one : cases) calls.push_back(one.call);
            for (const int number : survivors) {
                for (host::Call& call : calls) call.function = number;
                for (std::size_t i = 0; const host::Reply& reply : guest.ask(calls)) {
                    if ((reply.numbers[0] != 0) != cases[i++].wins || !reply.answered())
                        found.insert(number);
                }
            }
            return found.size() < survivors.size();
        });
    }
    return found;
}

bool survives(host::Guest& guest, int number) {
    lab::Examiner examiner(guest, number, 1);
    const std::vector<Rules> boards = lab::standard_boards();
    return std::ranges::all_of(boards, [&](const Rules& rules) {
        return examiner
            .examine(rules, rules == boards[0] ? lab::Depth::thorough : lab::Depth::light)
            .passed();
    });
}

}  // namespace

int main() {
    std::size_t escaped = 0;
    for (const auto& [style, code] : test::correct_checks) {
        const std::vector<Mutant> mutants = mutants_of(code);
        std::vector<std::string> codes;
        for (const Mutant& mutant : mutants) codes.push_back(mutant.code);
        host::Guest guest(
            host::compile(test::many_checks(codes), {.adapter = test::many_checks_adapter}));
        std::vector<int> survivors;
        for (int number = 0; number < std::ssize(mutants); ++number) {
            if (survives(guest, number)) survivors.push_back(number);
        }
        const std::set<int> wrong = differing(guest, survivors);
        escaped += wrong.size();
        fmt::print("{}: {} mutants, {} survive\n", style, mutants.size(), survivors.size());
        for (const int number : survivors) {
            fmt::print("  {} {}\n", wrong.contains(number) ? "ESCAPED" : "same answers:",
                       mutants[static_cast<std::size_t>(number)].change);
        }
        (void)std::fflush(stdout);
    }
    return escaped == 0 ? 0 : 1;
}
