#include "games/match/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace inarow::match {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double elo_per_unit = 400 / std::numbers::ln10;
constexpr double deviations_for_95_percent = 1.959964;
constexpr int most_newton_steps = 100;

// Gauss-Jordan elimination in place. The matrix is positive definite, so no pivot is 0.
void invert(Matrix& matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        Vector& chosen = matrix[pivot];
        const double scale = 1 / std::exchange(chosen[pivot], 1.0);
        for (double& value : chosen) value *= scale;
        for (Vector& row : matrix) {
            if (&row == &chosen) continue;
            const double factor = std::exchange(row[pivot], 0.0);
            for (std::size_t at = 0; at < row.size(); ++at) row[at] -= factor * chosen[at];
        }
    }
}

// The log-likelihood's slope and curvature at some strengths.
struct Slope {
    Vector surplus;  // the points scored, less those expected
    Matrix covariance;
};

Slope slope_at(const Vector& strengths, const PointsTable& points) {
    const std::size_t count = strengths.size();
    const double extra_draw = 1 / static_cast<double>(count - 1);
    // Results fix only the differences, so the information matrix has no inverse. Adding 1/n to
    // every element, and taking it off the inverse, gives the covariance about the average.
    const double shift = 1 / static_cast<double>(count);
    Slope slope{Vector(count), Matrix(count, Vector(count, shift))};
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = 0; b < count; ++b) {
            if (a == b) continue;
            const double games = points[a][b] + points[b][a] + extra_draw;
            const double expected = 1 / (1 + std::exp(strengths[b] - strengths[a]));
            const double information = games * expected * (1 - expected);
            slope.surplus[a] += points[a][b] + extra_draw / 2 - games * expected;
            slope.covariance[a][a] += information;
            slope.covariance[a][b] -= information;
        }
    }
    invert(slope.covariance);
    for (Vector& row : slope.covariance) {
        for (double& value : row) value -= shift;
    }
    return slope;
}

double margin_for(double variance) {
    return deviations_for_95_percent * elo_per_unit * std::sqrt(variance);
}

}  // namespace

// Newton's method, with long steps cut short so that they cannot overshoot.
Ratings::Ratings(const PointsTable& points) : strengths_(points.size()) {
    for (int steps = 0; steps < most_newton_steps; ++steps) {
        Slope slope = slope_at(strengths_, points);
        covariance_ = std::move(slope.covariance);
        Vector step;
        double longest = 0;
        for (const Vector& row : covariance_) {
            step.push_back(std::inner_product(row.begin(), row.end(), slope.surplus.begin(), 0.0));
            longest = std::max(longest, std::abs(step.back()));
        }
        if (longest < 1e-7) break;
        for (std::size_t player = 0; player < step.size(); ++player) {
            strengths_[player] += step[player] / std::max(1.0, longest / 2);
        }
    }
}

double Ratings::rating(std::size_t player) const {
    return average + elo_per_unit * strengths_[player];
}

double Ratings::margin(std::size_t player) const {
    return margin_for(covariance_[player][player]);
}

double Ratings::margin(std::size_t player, std::size_t other) const {
    return margin_for(covariance_[player][player] + covariance_[other][other] -
                      2 * covariance_[player][other]);
}

}  // namespace inarow::match
