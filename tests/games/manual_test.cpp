// The manual's programs compile and run, and its `sh` blocks of inarow commands succeed.

#include <doctest/doctest.h>

#include "games/host/compiler.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;

namespace {

std::vector<std::string> blocks_in(const char* page, const std::string& language) {
    const std::string text = read_file(test::source_path(page));
    const std::string fence = "```" + language + '\n';
    std::vector<std::string> blocks;
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        at += fence.size();
        blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
    REQUIRE(!blocks.empty());
    return blocks;
}

}  // namespace

TEST_CASE("the framework page's programs compile, run and print something") {
    for (const std::string& code : blocks_in("docs/framework.md", "cpp")) {
        const auto program =
            host::compile({"framework.md", code, {}},
                          {.kind = host::Build::Kind::program, .flags = {"-O0"}, .cache = false});
        const auto ran = host::run_to_end({.words = {program.path}});
        CHECK_MESSAGE((ran.ending.ok() && !ran.output.empty()), code);
    }
}

TEST_CASE("the commands on the players' pages succeed") {
    const ScratchFolder folder;
    for (const char* page : {"docs/playing.md", "docs/solving.md"}) {
        for (const std::string& script : blocks_in(page, "sh")) {
            const auto ran = host::run_to_end(
                {.words = {"sh", "-ec", "PATH=$0:$PATH\n" + script, install_root() / "bin"},
                 .folder = folder.path()});
            CHECK_MESSAGE(ran.ending.ok(), script, ran.output);
        }
    }
}

TEST_CASE("a policy that does not fit gets an error that names the missing piece") {
    const char* code =
        "#include <inarow/game.hpp>\nusing namespace inarow;\nstruct Half { static constexpr bool "
        "misere() { return true; } };\n"
        "Game<Size<3, 3>, Connect<3>, Anywhere, Bitboard, Flat, Half> game;\n";
    const auto ran =
        host::run_to_end({.words = {host::compiler_path(), "-std=c++20", "-fsyntax-only", "-I",
                                    framework_include_path(), "-xc++", "-"}},
                         code);
    CHECK((!ran.ending.ok() && test::contains(ran.output, "GoalPolicy") &&
           test::contains(ran.output, "goal.exact()")));
}
