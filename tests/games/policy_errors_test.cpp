#include <doctest/doctest.h>

#include "games/base/paths.hpp"
#include "games/host/compiler.hpp"
#include "tests/support/programs.hpp"

using namespace inarow;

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
