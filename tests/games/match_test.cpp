#include <set>

#include <doctest/doctest.h>

#include <inarow/notation/board.hpp>
#include <inarow/notation/moves.hpp>

#include "games/catalogue/json.hpp"
#include "games/engine/any.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/players.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using namespace inarow::test;

namespace {

Json match_json(std::vector<std::string> words, const fs::path& folder = {}) {
    words.insert(words.begin(), {"inarow", "match", "--json"});
    const Ran ran = run(words, {}, folder);
    REQUIRE_MESSAGE(ran.status == 0, ran.err);
    return parse_json(ran.out);
}

}  // namespace

TEST_CASE("each opening is different, and is played with both colours") {
    const Json games = match_json({"connect4", "priority", "blocker", "--games", "200"})["games"];
    std::set<std::pair<std::string, std::string>> starts;
    std::set<std::string> openings;
    for (const Json& game : games) {
        const auto opening = text_field(game, "moves").substr(0, game["opening"]);
        openings.insert(opening);
        starts.emplace(opening, text_field(game, "x"));
    }
    CHECK(openings.size() == 100);
    CHECK(starts.size() == 200);
}

TEST_CASE("results depend on the seed, and not on threads or on earlier games") {
    const ScratchFolder work;
    write_file(work.path() / "mine.cpp",
               player_source("static int moves = 0; if (++moves > 21) return {-1, -1};"));
    const auto play = [&](const char* threads, const char* seed) {
        return match_json({"connect4", "mine.cpp", "random", "random", "--threads", threads,
                           "--seed", seed, "--unconfined"},
                          work.path());
    };
    const Json first = play("1", "5");
    for (const Json& row : first["standings"]) CHECK(row["forfeits"] == 0);
    CHECK(first == play("3", "5"));
    CHECK(first["games"] != play("3", "6")["games"]);
}

TEST_CASE("a failure forfeits that game alone, with the reason and the board") {
    const ScratchFolder work;
    for (const auto& [fault, reason] : {std::pair{"*(volatile int*)nullptr = 1;", "crashed"},
                                        {"for (;;) {}", "a move may take 50 ms"},
                                        {"return {0, 0};", "mid-air"},
                                        {"grid.at(9, 9);", "off the board. See line 4."}}) {
        write_file(work.path() / "mine.cpp",
                   player_source(std::string("if (piece == inarow::Piece::o) ") + fault));
        const Json results = match_json(
            {"connect4", "mine.cpp", "random", "--games", "4", "--time", "50ms", "--threads", "1"},
            work.path());
        for (const Json& game : results["games"]) {
            REQUIRE(game.contains("forfeit") == (game["o"] == "mine.cpp"));
            if (!game.contains("forfeit")) continue;
            CHECK(game["winner"] == "x");
            CHECK(contains(text_field(game["forfeit"], "reason"), reason));
            CHECK(game["forfeit"]["board"].size() == 6);
        }
    }
}

TEST_CASE("a match that was cut short resumes, to the same results") {
    const ScratchFolder work;
    const std::vector<std::string> words{"inarow",  "match", "popout",   "random",
                                         "blocker", "--out", work.path()};
    REQUIRE(run(words).status == 0);
    const std::string whole = read_file(work.path() / "match.json");
    const std::string journal = read_file(work.path() / "match.journal");
    write_file(work.path() / "match.journal", journal.substr(0, journal.size() - 3));
    CHECK(contains(run(words).err, "19 of 20 games"));
    CHECK(read_file(work.path() / "match.json") == whole);
}

TEST_CASE("a file is a player, on the rules that it can be told") {
    const ScratchFolder work;
    const std::string file = work.path() / "mine.cpp";
    write_file(file, player_source("return {grid.rows() - 1, 2};"));
    CHECK(run({"inarow", "move", "connect4", "--player", file}).out == "3\n");
    CHECK(contains(run({"inarow", "play", "--o", file}, "3\n").err, "already taken"));
    for (const char* rule : {"--misere", "--exact", "--wrap=columns", "--placement=popout"}) {
        CHECK(contains(run({"inarow", "move", "connect4", "--player", file, rule}).err, "cannot"));
        CHECK(run({"inarow", "match", "connect4", file, "random", rule}).status == 2);
    }
}

TEST_CASE("a browser steps through a replay and shows the board of every move" *
          doctest::skip(!find_browser())) {
    const ScratchFolder work;
    const std::string name = "<!--<script><img src=x onerror=alert(1)>.cpp";
    write_file(work.path() / name, illegal_player);
    for (const std::string game : {"connect4", "popout", "gomoku"}) {
        const Json results = match_json(
            {game, "random", game == "connect4" ? name : "priority", "--games", "2", "--out", game},
            work.path());
        const Json seen = parse_json(run_in_browser(work.path() / game / "match.html", R"(
            const text = query => [...document.querySelectorAll(query)].map(e => e.textContent);
            document.querySelector('#cross button').click();
            document.getElementById('first').click();
            const boards = [];
            for (let step = 0; step <= document.getElementById('step').max; ++step) {
                boards.push(text('#board .cell').map(piece => piece || '.').join(''));
                document.getElementById('next').click();
            }
            return {boards, names: text('#standings td.name'), status: text('#status')[0]};)"));
        const Json& played = results["games"][0];
        AnyRecord record{AnyGame(rules_from_json(results["rules"]))};
        play_moves(record, text_field(played, "moves"));
        REQUIRE(seen["boards"].size() == record.positions().size());
        for (std::size_t step = 0; const AnyPosition& position : record.positions()) {
            std::string cells = board_text(record.game(), position);
            std::erase(cells, '\n');
            CHECK(seen["boards"][step++] == cells);
        }
        CHECK(seen["names"][1] == results["standings"][1]["player"]);
        CHECK(contains(text_field(seen, "status"), "off the board") == played.contains("forfeit"));
    }
}
