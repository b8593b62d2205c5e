#include <doctest/doctest.h>

#include "games/catalogue/json.hpp"
#include "tests/support/players.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using namespace inarow::test;

TEST_CASE("a class plays on without those who cannot, and a new file replays only its games") {
    const ScratchFolder work;
    write_file(work.path() / "class/alpha/player.cpp", player_source());
    write_file(work.path() / "class/bravo/mine.cpp", illegal_player);
    write_file(work.path() / "class/charlie/player.cpp", player_source("secret_idea();"));
    write_file(work.path() / "class/delta/player.cpp", "#include <inarow/players/fork.hpp>\n");
    write_file(work.path() / "class/echo/notes.txt", "nothing yet");
    const std::vector<std::string> words{"inarow-lab", "tournament", "class", "fork",
                                         "--out",      "out",        "--json"};
    const Ran ran = run(words, {}, work.path());
    REQUIRE_MESSAGE(ran.status == 0, ran.err);
    const Json results = parse_json(ran.out);
    CHECK(results["standings"][0]["player"] == "fork");
    CHECK(results["standings"][2]["forfeits"] == 4);
    REQUIRE(results["absent"].size() == 3);
    CHECK(contains(text_field(results["absent"][0], "reason"), "secret_idea"));
    CHECK(contains(text_field(results["absent"][1], "reason"), "may not include"));
    CHECK_FALSE(contains(read_file(work.path() / "out/match.html"), "secret_idea"));

    write_file(work.path() / "class/bravo/mine.cpp", player_source());
    CHECK(contains(run(words, {}, work.path()).err, "2 of 6 games"));
}
