#include <doctest/doctest.h>

#include "games/base/journal.hpp"
#include "games/base/parallel.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;
using test::source_path;

TEST_CASE("a failed job's exception reaches the caller") {
    const auto job = [](std::size_t number) {
        if (number == 7) throw Error("seven");
    };
    CHECK_THROWS_WITH(run_in_parallel(100, job, 3), "seven");
}

TEST_CASE("a journal keeps whole records, and refuses what is not its own") {
    const ScratchFolder work;
    const fs::path file = work.path() / "journal";
    write_file(file, read_file(source_path("tests/games/fixtures/journal-1.txt")) + "0123 torn li");
    {
        Journal journal(file, "job");
        CHECK(journal.size() == 1);
        CHECK(journal.find("key") == "a value");
        journal.add("next", "more");
        CHECK_THROWS_AS(Journal(file, "job"), Error);
    }
    CHECK(Journal(file, "job").find("next") == "more");
    CHECK(Journal(file, "another").size() == 0);
    for (const std::string text : {"inarow-journal 2 job\n", "my notes\n"}) {
        write_file(file, text);
        CHECK_THROWS_AS(Journal(file, "job"), Error);
        CHECK(read_file(file) == text);
    }
}
