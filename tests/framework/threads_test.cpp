// CI also runs this file under ThreadSanitizer.

#include <doctest/doctest.h>

#include <inarow/solver/solver.hpp>

#include "games/variants.hpp"
#include "tests/support/random_positions.hpp"

using namespace inarow;

TEST_CASE("threads agree with one thread, on one position and on many") {
    using Wide = Game<AnySize<128>, Connect<4>, Gravity>;
    const ConnectFour game;
    Random random(2);
    std::vector<ConnectFour::Position> positions(6);
    for (auto& position : positions) test::random_opening(game, 11, random, position);
    Solver<ConnectFour> alone(game, {.threads = 1});
    std::vector<Bounds> expected;
    for (const auto& position : positions) {
        expected.push_back(alone.solve(position));
        CHECK(
            Solver<ConnectFour>(game, {.threads = 3, .memory_bytes = 1U << 20U}).solve(position) ==
            expected.back());
    }
    std::vector<Bounds> found;
    Solver<ConnectFour>(game, {.threads = 4})
        .solve_each(positions, {}, [&](std::size_t, Bounds bounds) { found.push_back(bounds); });
    CHECK(found == expected);
    CHECK(Solver<Wide>(Wide(Rules{6, 4}), {.threads = 4}).solve({}).lower == -1);
}
