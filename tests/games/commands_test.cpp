#include <doctest/doctest.h>

#include "games/catalogue/games.hpp"
#include "games/catalogue/players.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using test::contains;
using test::run;

TEST_CASE("list names every game, player and win check") {
    const std::string listed = run({"inarow", "list"}).out;
    for (const auto& game : named_games()) CHECK(contains(listed, game.name));
    for (const auto& player : player_kinds()) CHECK(contains(listed, player.name));
    for (const auto& check : win_check_names) CHECK(contains(listed, check.name));
}

TEST_CASE("each command has help with an example") {
    for (const char* command :
         {"list", "play", "show", "move", "count", "solve", "match", "bench", "book"}) {
        const auto help = run({"inarow", command, "--help"});
        CHECK(help.status == 0);
        CHECK(contains(help.out, std::string("Example:\n  inarow ") + command));
    }
}

TEST_CASE("show gives the board and the result as text, JSON and SVG") {
    const auto text = run({"inarow", "show", "connect4", "--moves", "1122334"}).out;
    CHECK((contains(text, "[X][X][X](X)") && contains(text, "X wins.") && !contains(text, "\x1b")));
    const auto json = run({"inarow", "show", "misere-tictactoe", "--moves", "14253", "--json"}).out;
    CHECK((contains(json, R"("status": "won")") && contains(json, R"("winner": "o")")));
    CHECK(contains(run({"inarow", "show", "tictactoe", "--moves", "123546879", "--json"}).out,
                   R"("winner": null)"));
    CHECK(run({"inarow", "show", "gomoku", "--moves", "h8", "--svg"}).out.starts_with("<svg"));
}

TEST_CASE("show reads back what it draws") {
    for (const auto& [game, moves] :
         {std::pair{"connect4", "1122334"}, {"gomoku", "h8i9o15a1"}, {"torus-tictactoe", "15"}}) {
        const auto again = run({"inarow", "show", game, "--board", "-", "--json"},
                               run({"inarow", "show", game, "--moves", moves}).out);
        const auto direct = run({"inarow", "show", game, "--moves", moves, "--json"}).out;
        REQUIRE_MESSAGE(again.status == 0, again.err);
        CHECK(again.out.substr(again.out.find("\"board\"")) ==
              direct.substr(direct.find("\"board\"")));
    }
}

TEST_CASE("move and count print one answer") {
    CHECK(run({"inarow", "move", "tictactoe", "--player", "blocker", "--moves", "1425"}).out ==
          "c3\n");
    CHECK(run({"inarow", "move", "connect4", "--player", "blocker", "--moves", "0,1,0,1,0"}).out ==
          "1\n");
    for (const auto& player : player_kinds()) {
        CHECK(run({"inarow", "move", "--player", std::string(player.name), "--width", "4",
                   "--height", "1", "--moves", "124"})
                  .out == "3\n");
    }
    for (const auto& check : win_check_names) {
        CHECK(run({"inarow", "count", "connect4", "--depth", "8", "--win-check",
                   std::string(check.name)})
                  .out == "5673234\n");
    }
    CHECK(run({"inarow", "count", "tictactoe", "--depth", "9", "--distinct"}).out == "78\n");
}

TEST_CASE("bad usage exits with 2 and names the cause") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"paly"}, "Did you mean 'play'?"},
        {{"play", "conect4"}, "Did you mean 'connect4'?"},
        {{"play", "--o", "blokcer"}, "Did you mean 'blocker'?"},
        {{"play", "--widht", "5"}, "Did you mean '--width'?"},
        {{"play", "--o", "search:tiem=1s"}, "Did you mean 'time'?"},
        {{"play", "--o", "search:time=soon"}, "such as 200ms"},
        {{"show", "--width", "27"}, "from 1 to 26"},
        {{"show", "popout", "--misere"}, "cannot be combined"},
        {{"show", "--moves", "4444444"}, "move 7 ('4'): column 4 is full"},
        {{"show", "--moves", "0"}, "off the board"},
        {{"show", "--board", "no-such-file"}, "cannot read no-such-file"},
        {{"move", "--moves", "1212121"}, "already over"},
        {{"count", "connect4"}, "--depth"},
    };
    for (auto [words, cause] : cases) {
        words.insert(words.begin(), "inarow");
        const auto refused = run(words);
        CHECK_MESSAGE((refused.status == 2 && refused.out.empty() && contains(refused.err, cause)),
                      refused.err);
    }
}
