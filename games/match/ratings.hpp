/// @file
/// Ratings on the Elo scale, fitted to all the results at once.
#pragma once

#include <cstddef>
#include <vector>

namespace inarow::match {

/// `points[a][b]` is what `a` scored against `b`: 1 for each win and 0.5 for each draw.
using PointsTable = std::vector<std::vector<double>>;

/// A player who is 400 points ahead is expected to score ten times as much as the other.
///
/// The fit is the most likely one under that rule (the Bradley-Terry model), so the order of the
/// games does not matter. Each player is given one extra draw, shared among its opponents, which
/// keeps the rating of one who won or lost everything finite.
class Ratings {
public:
    static constexpr double average = 1500;

    /// The table is square, with at least two players.
    explicit Ratings(const PointsTable& points);

    double rating(std::size_t player) const;

    /// Half the width of the 95% interval round a rating. It takes no credit for draws or for
    /// paired openings, both of which steady a result, so it errs on the wide side.
    double margin(std::size_t player) const;

    /// The same for the difference between two ratings.
    double margin(std::size_t player, std::size_t other) const;

private:
    std::vector<double> strengths_;  // natural logarithms of the odds, which sum to 0
    std::vector<std::vector<double>> covariance_;
};

}  // namespace inarow::match
