#include <doctest/doctest.h>

#include <set>

#include <inarow/notation/moves.hpp>
#include <inarow/testing/reference.hpp>

#include "lessons/lab/report/json.hpp"
#include "lessons/lab/wincheck/check.hpp"
#include "lessons/lab/wincheck/trials.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/win_checks.hpp"

using namespace inarow;
using namespace inarow::lab;

namespace {

// A correct check with one slip in it.
struct Slip {
    std::string id;
    std::string style;
    std::vector<std::pair<std::string, std::string>> edits;
    std::string says;
    std::vector<Rules> boards = {Rules{}};

    std::string code() const {
        std::string text = test::correct_checks.at(style);
        for (const auto& edit : edits) {
            REQUIRE_MESSAGE(test::contains(text, edit.first), edit.first);
            text.replace(text.find(edit.first), edit.first.size(), edit.second);
        }
        return text;
    }
};

const std::vector<Rules> noughts{{3, 3, 3, Placement::anywhere}};

// clang-format off
const std::vector<Slip> slips{
    {"missed-direction", "scan", {{"if (line(r, c, -1, 1))", "if (false)"}}, "none of the rising"},
    {"missed-direction", "outward", {{"{1, -1}}", "{-1, -1}}"}}, "none of the rising"},
    {"missed-direction", "counter", {{"if (track(0, c, 1, 0))", "if (false)"}}, "vertical"},
    {"missed-direction", "bitboard", {{", H - 1}", "}"}}, "falling"},
    {"missed-edge", "scan", {{"c < C - k + 1", "c < C - k"}}, "You find 9 of the 12 rising diagonals. The 3 you miss all end in the last column."},
    {"missed-edge", "outward", {{"c >= 0", "c > 0"}}, "first column"},
    {"missed-edge", "counter", {{"g.contains(r, c);", "g.contains(r, c) && c < g.columns() - 1;"}}, "last column"},
    {"missed-edge", "bitboard", {{"int r = 0", "int r = 1"}}, "top row"},
    {"missed-edge", "recursive", {{"if (n == g.connect())", "if (g.contains(r, c) && n == g.connect())"}}},
    {"swapped-axes", "scan", {{"R = g.rows(), C = g.columns()", "C = g.rows(), R = g.columns()"}}},
    {"swapped-axes", "outward", {{"c < g.columns()", "c < g.rows()"}}},
    {"swapped-axes", "bitboard", {{"g.at(r, c)", "g.at(c, r)"}}},
    {"swapped-axes", "counter", {{"c = 0; c < g.columns()", "c = 0; c < g.rows()"}}},
    {"off-board", "scan", {{"c <= C - k", "c < C"}}, "column 7"},
    {"off-board", "outward", {{"r < g.rows()", "r <= g.rows()"}}, "row 6"},
    {"off-board", "bitboard", {{"c < g.columns()", "c <= g.columns()"}}},
    {"counts-gap", "outward", {{"if (g.at(r, c) != p)", "if (g.at(r, c) == Piece::none) continue; if (g.at(r, c) != p)"}}},
    {"counts-gap", "counter", {{"else n = 0", "else if (g.at(r, c) != Piece::none) n = 0"}}},
    {"counts-gap", "counter", {{"else n = 0;", ""}}, "not next to each other"},
    {"counts-opponent", "outward", {{"if (g.at(r, c) != p)", "if (g.at(r, c) == opponent(p)) continue; if (g.at(r, c) != p)"}}},
    {"counts-opponent", "counter", {{"else n = 0", "else if (g.at(r, c) == Piece::none) n = 0"}}},
    {"counts-opponent", "scan", {{"!= p", "== Piece::none"}}},
    {"counts-opponent", "bitboard", {{"== p", "!= Piece::none"}}, "", noughts},
    {"carries-count", "outward", {{"int n = 1;", ""}, {"for (int d", "int n = 1; for (int d"}}, "different directions"},
    {"carries-count", "outward", {{"int n = 1;", "++n;"}, {"for (int d", "int n = 0; for (int d"}}, "different directions"},
    {"carries-count", "outward", {{"int n = 1;", "if (d < 3) n = 1; else n += 2;"}, {"for (int d", "int n; for (int d"}}},
    {"carries-count", "counter", {{"n = 0; // afresh", "if (dr != 0) n = 0;"}}, "one side"},
    {"carries-count", "counter", {{"n = 0; // afresh", ""}}},
    {"carries-count", "windows", {{"c = last.column + (i - back) * d.columns", "c = (last.column + (i - back) * d.columns + 7) % 7"}}, "one side"},
    {"carries-count", "bitboard", {{"g.rows() + 1", "g.rows()"}}, "spare row"},
    {"missed-long", "outward", {{"n >= g", "n == g"}}},
    {"missed-long", "counter", {{"n == g.connect()", "n == g.connect() && !(g.contains(r + dr, c + dc) && g.at(r + dr, c + dc) == p)"}}},
    {"missed-middle", "outward", {{"int n = 1;", "int n = 1;\n"}, {"int r = last", "if (n < g.connect()) n = 1; int r = last"}}},
    {"missed-middle", "windows", {{"back < g.connect()", "back < 1"}}},
    {"missed-middle", "windows", {{"int n = 0;", "int n = 0; if (d.rows < 0 && last.row == last.column) continue;"}}, "rising", noughts},
    {"counts-blanks", "owner", {{"if (g.at(r, c) == Piece::none) continue;", ""}}, "line of empty cells"},
    {"counts-blanks", "owner", {{"if (g.at(r, c) == Piece::none) continue;", ""}}, "", noughts},
    {"counts-blanks", "scan", {{"!= p", "!= g.at(r, c)"}}},
    {"counts-blanks", "outward", {{"!= p", "== opponent(p)"}}},
    {"missed-line", "scan", {{"for (int i", "if (r == 2 && c == 1 && dr == 0) return false; for (int i"}}, "23 of the 24"},
    {"missed-line", "scan", {{"g.at(r + i * dr,", "g.at(r + i * dr + (r == 1 && c == 2 && dr == 1 && dc == 1 && i == 3),"}}},
    {"missed-line", "outward", {{"n >= g", "n > g"}}, "longer"},
    {"missed-player", "scan", {{"!= p", "!= Piece::x"}}, "none for O"},
    {"missed-player", "bitboard", {{"== p", "== p && p == Piece::o"}}, "none for X"},
    {"counts-short", "scan", {{"i < k", "i < k - 1"}}, "3 in a row"},
    {"counts-short", "outward", {{"int n = 1", "int n = 2"}}},
    {"counts-short", "bitboard", {{"int i = 1", "int i = 2"}}},
    {"counts-short", "recursive", {{"c)) return false", "c)) return true"}}, "edge"},
    {"fixed-size", "scan", {{"R = g.rows(), C = g.columns()", "R = 6, C = 7"}}, "right for Connect Four", standard_boards()},
    {"fixed-size", "outward", {{"g.connect()", "4"}}, "grid.connect() is 4", standard_boards()},
    {"fixed-size", "bitboard", {{"g.rows() + 1", "7"}}, "", standard_boards()},
    {"assumes-gravity", "outward", {{"int r = last", "if (d == 1 && s < 0) continue; int r = last"}}, "right for Connect Four", standard_boards()},
    {"other", "scan", {{"auto line", "if ((g.at(5, 0) == p) != (g.at(5, 3) == p)) return false; auto line"}}, "no pattern"},
    {"other", "counter", {{"int n = 0;", "static int calls = 0; if (++calls > 9) return false; int n = 0;"}}, "static"},
};
// clang-format on

void check_replays(const Fault& fault) {
    REQUIRE(fault.game);
    AnyRecord record{AnyGame(fault.game->rules)};
    play_moves(record, fault.game->moves);
    CHECK(picture_of(record).grid == fault.picture->grid);
    CHECK((record.position().winner() != Piece::none) == (fault.expected == "true"));
}

}  // namespace

TEST_CASE("every trial is a legal game, and every line is tried every way") {
    for (const Rules& rules : {Rules{}, noughts[0]}) {
        std::set<std::array<int, 6>> ways;
        int faults = 0;
        int full_wins = 0;
        for (const Trial& trial : trials_for(rules, 1, Depth::thorough)) {
            const AnyGame game(rules);
            AnyPosition position;
            for (const Cell cell : trial.moves) {
                const Move move = Move::place(game.square_of(cell));
                faults += game.legal(position, move) ? 0 : 1;
                position = game.play(position, move);
            }
            faults += trial.wins == (position.winner() != Piece::none) ? 0 : 1;
            full_wins += trial.wins && position.ply == rules.cells() ? 1 : 0;
            const Scene scene(rules, trial.moves);
            const auto lines = scene.lines();
            if (lines.size() != 1 || lines[0].length != rules.connect) continue;
            ways.insert({lines[0].start.row * 9 + lines[0].start.column, lines[0].direction.rows,
                         lines[0].direction.columns, scene.last.row, scene.last.column,
                         static_cast<int>(scene.piece)});
        }
        CHECK(faults == 0);
        CHECK(full_wins > 0);
        // With gravity, only the top cell of a vertical line can be last.
        CHECK(ways.size() == (rules.has_gravity() ? 2 * (48 * 4 + 21) : 2 * 8 * 3));
    }
}

TEST_CASE("correct checks pass, and each slip gets its name and a game that replays") {
    std::vector<std::string> codes;
    for (const Slip& slip : slips) codes.push_back(slip.code());
    for (const auto& check : test::correct_checks) codes.push_back(check.second);
    const host::Source source = test::many_checks(codes);
    const host::Binary library = host::compile(source, {.adapter = test::many_checks_adapter});
    const auto check = [&](std::size_t number, const std::vector<Rules>& boards) {
        host::Guest guest(library);
        return check_has_won(guest, source, {boards, 1, static_cast<int>(number)});
    };
    for (std::size_t number = 0; number < slips.size(); ++number) {
        const Slip& slip = slips[number];
        const Report report = check(number, slip.boards);
        INFO(slip.style, ": ", slip.edits[0].second);
        CHECK(report.score() < 1);
        if (report.passed()) continue;
        INFO(report.faults[0].message);
        CHECK(report.faults[0].id == slip.id);
        CHECK(test::contains(report.faults[0].message, slip.says));
        for (const Fault& fault : report.faults) check_replays(fault);
        const Json json = report_json(report);
        CHECK(report_json(report_from_json(json)) == json);
        if (number % 10 == 0) CHECK(report_json(check(number, slip.boards)) == json);
    }
    for (std::size_t number = slips.size(); number < codes.size(); ++number) {
        const Report report = check(number, standard_boards());
        INFO(codes[number]);
        CHECK(report.passed());
        CHECK(report.score() == doctest::Approx(1));
    }
}

TEST_CASE("broken code is explained, and the other checks still run") {
    const std::vector<std::array<std::string, 3>> breakages{
        {"crash", "*static_cast<volatile int*>(nullptr) = 1;", "crashed"},
        {"crash", "volatile char pad[99] = {}; return has_won(g, p) + pad[0] > 1;", "recursion"},
        {"crash", "__builtin_exit(3);", "exit(3)"},
        {"crash", "throw 1;", "threw"},
        {"crash", "for (;;) { char* volatile more = new char[1 << 24]; }", "memory"},
        {"crash", "int a[2] = {}; return a[g.rows()];", "outside an array"},
        {"hang", "for (;;) {}", "does not finish"},
        {"hang", R"(for (;;) __builtin_printf("%900d\n", 1);)", "prints over"}};
    std::vector<std::string> codes;
    for (const auto& breakage : breakages) {
        const std::string rare =
            "if (g.at(0, 3) == p && g.at(3, 3) == p) {" + breakage[1] + "} auto line";
        codes.push_back(Slip{"", "scan", {{"auto line", rare}}}.code());
    }
    const host::Source source = test::many_checks(codes);
    const host::Binary library = host::compile(source, {.adapter = test::many_checks_adapter});
    for (int number = 0; const auto& breakage : breakages) {
        host::Guest guest(library);
        const Report report = check_has_won(guest, source, {{Rules{}}, 1, number++});
        REQUIRE_FALSE(report.passed());
        INFO(report.faults[0].message);
        CHECK(report.faults[0].id == breakage[0]);
        CHECK(test::contains(report.faults[0].message, breakage[2]));
        CHECK(report.score() > 0);
        check_replays(report.faults[0]);
    }
}

TEST_CASE("one file, as a student saves it, is checked, shown, counted and timed") {
    const ScratchFolder folder;
    const std::string file = folder.path() / "my check.cpp";
    const std::string slip = Slip{"",
                                  "scan",
                                  {{"if (line(r, c, -1, 1))", "if (false)"},
                                   {"auto line", "__builtin_puts(\"looking\"); auto line"}}}
                                 .code();
    write_file(file, "\uFEFF" + test::check_preamble + slip + "\r\nint main() { return 7; }\r\n");
    const test::Ran checked =
        test::run({"inarow-lab", "check", file, "--game", "connect4", "--json"});
    CHECK(checked.status == 1);
    const Json fault = parse_json(checked.out)["faults"][0];
    CHECK(fault["printed"] == "looking\n");
    const std::string moves = fault["moves"];
    CHECK(test::contains(test::run({"inarow", "show", "connect4", "--moves", moves}).out, "wins"));
    CHECK(test::contains(test::run({"inarow", "show", "--moves", moves, "--win-check", file}).err,
                         "missed a line"));
    CHECK(test::contains(test::run({"inarow", "bench", "tictactoe", "--win-check", file}).out,
                         "wrong answers"));
    CHECK(test::run({"inarow", "show", "cylinder", "--win-check", file}).status == 2);
    CHECK(test::run({"inarow-lab", "check", file, "--game", "cylinder"}).status == 2);

    write_file(file, test::check_preamble + test::correct_checks.at("outward"));
    CHECK(test::run({"inarow-lab", "check", file, "--game", "tictactoe"}).status == 0);
    CHECK(test::run({"inarow", "count", "tictactoe", "--depth", "9", "--win-check", file}).out ==
          "127872\n");

    write_file(file, test::check_preamble + "bool has_won(const Grid&, Piece) {\n return tru;\n}");
    const test::Ran broken = test::run({"inarow-lab", "check", file});
    CHECK(broken.status == 1);
    CHECK(test::contains(broken.out, "4 | return tru;"));
}

TEST_CASE("a slow but correct check passes, and referees a game") {
    const ScratchFolder folder;
    const std::string file = folder.path() / "slow.cpp";
    const std::string dawdle =
        "static int calls = 0;"
        "const long cost = ++calls == 50 ? CLOCKS_PER_SEC / 2 : calls % 20 == 0 ? CLOCKS_PER_SEC / "
        "200 : 0;"
        "for (const long start = std::clock(); std::clock() - start < cost;) {} auto line";
    write_file(file, "#include <ctime>\n" + test::check_preamble +
                         Slip{"", "scan", {{"auto line", dawdle}}}.code());
    CHECK(test::run({"inarow-lab", "check", file, "--game", "tictactoe"}).status == 0);
    const auto played =
        test::run({"inarow", "play", "--o", "human", "--win-check", file}, "1\n2\n1\n2\n1\n2\n1\n");
    CHECK(test::contains(played.out, "X wins."));
}
