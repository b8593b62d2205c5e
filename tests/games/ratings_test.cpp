#include "games/match/ratings.hpp"

#include <cmath>

#include <doctest/doctest.h>

#include <inarow/support/random.hpp>

using doctest::Approx;
using inarow::match::PointsTable;
using inarow::match::Ratings;

TEST_CASE("two players' ratings differ by 400 log10 of the odds, counting the extra draw") {
    const Ratings ratings(PointsTable{{0, 74.5}, {24.5, 0}});  // 75 to 25 with that draw
    CHECK(ratings.rating(0) - ratings.rating(1) == Approx(190.8485));
    CHECK(ratings.rating(0) + ratings.rating(1) == Approx(3000));
    const double margin = 1.959964 * 400 / std::log(10) / std::sqrt(100 * 0.75 * 0.25);
    CHECK(ratings.margin(0, 1) == Approx(margin));
    CHECK(ratings.margin(0) == Approx(margin / 2));
}

TEST_CASE("a clean sweep has a finite rating") {
    const Ratings ratings(PointsTable{{0, 100'000}, {0, 0}});
    CHECK(ratings.rating(0) - ratings.rating(1) == Approx(400 * std::log10(200'001)));
}

TEST_CASE("players who beat each other in a circle are rated alike") {
    const Ratings ratings(PointsTable{{0, 9, 1}, {1, 0, 9}, {9, 1, 0}});
    for (std::size_t player = 0; player < 3; ++player)
        CHECK(ratings.rating(player) == Approx(1500));
}

TEST_CASE("odds of 10 to 1 at each step are steps of 400") {
    const Ratings ratings(PointsTable{{0, 1e6, 1e6}, {1e5, 0, 1e6}, {1e4, 1e5, 0}});
    CHECK(ratings.rating(0) == Approx(1900));
    CHECK(ratings.rating(1) == Approx(1500));
    CHECK(ratings.rating(2) == Approx(1100));
}

TEST_CASE("95% of the margins cover the true rating in simulated matches") {
    const std::vector<double> truth{1250, 1400, 1500, 1600, 1750};
    inarow::Random random(1);
    int covered = 0;
    for (int match = 0; match < 400; ++match) {
        PointsTable points(5, std::vector<double>(5));
        for (std::size_t game = 0; game < 250; ++game) {
            const std::size_t a = game % 5;
            const std::size_t b = game / 5 % 5;
            const double chance = 1 / (1 + std::pow(10, (truth[b] - truth[a]) / 400));
            if (a != b) (random.below(1'000'000) < chance * 1e6 ? points[a][b] : points[b][a]) += 1;
        }
        const Ratings ratings(points);
        for (std::size_t a = 0; a < 5; ++a) {
            covered += std::abs(ratings.rating(a) - truth[a]) < ratings.margin(a) ? 1 : 0;
        }
    }
    CHECK(covered > 0.93 * 2000);
    CHECK(covered < 0.97 * 2000);
}
