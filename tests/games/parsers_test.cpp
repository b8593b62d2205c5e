#include "tests/support/parsers.hpp"

#include <doctest/doctest.h>

using namespace inarow;

TEST_CASE("damaged moves, boards and saved games are refused, or read back the same") {
    Random random(1);
    const auto place_in = [&](const std::string& text) {
        return static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
    };
    int accepted = 0;
    for (const std::string& seed : test::parser_seeds) {
        CHECK_MESSAGE(test::try_parser(seed), seed);
        for (int trial = 0; trial < 300; ++trial) {
            std::string input = seed;
            const std::string& other =
                test::parser_seeds.at(static_cast<std::size_t>(trial) % test::parser_seeds.size());
            const std::string part =
                other.substr(place_in(other), static_cast<std::size_t>(trial % 4));
            input.replace(place_in(input), static_cast<std::size_t>(trial % 3), part);
            CHECK_NOTHROW_MESSAGE(accepted += test::try_parser(input) ? 1 : 0, input);
        }
    }
    CHECK(accepted > 500);
}

TEST_CASE("input past a limit is refused by that limit") {
    const AnyGame game{Rules{}};
    CHECK_THROWS_WITH(position_after(game, std::string(1'000'000, 'a')),
                      doctest::Contains("at most 10000"));
    CHECK_THROWS_WITH(parse_board(game, std::string(max_board_bytes + 1, '.')),
                      doctest::Contains("64 kB"));
    CHECK_THROWS_WITH(read_saved_game(std::string(100'000, '[')),
                      doctest::Contains("nested too deeply"));
}
