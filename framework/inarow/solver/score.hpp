/// @file
/// Exact scores, in Pascal Pons's convention.
///
/// A score is for the player to move: 0 for a draw, positive for a win and negative for a loss.
/// It is 1 for a win with the winner's last possible piece, and one more for each piece to spare.
#pragma once

namespace inarow {

/// The winner's score when the game ends `plies` moves from now, with room for `left` more moves.
constexpr int win_score(int left, int plies) {
    return plies > left ? 0 : (left + 2 - plies) / 2;
}

/// How many moves from now a game with this score, which is not 0, ends.
constexpr int plies_to_end(int left, int score, bool misere) {
    const int latest = left + 2 - 2 * (score < 0 ? -score : score);
    const bool mover_ends_it = (score > 0) != misere;
    return (latest % 2 != 0) == mover_ends_it ? latest : latest - 1;
}

/// What has been proven about a score.
struct Bounds {
    int lower = 0;
    int upper = 0;

    constexpr bool exact() const { return lower == upper; }

    /// Whether it is known who wins.
    constexpr bool has_sign() const { return lower > 0 || upper < 0 || exact(); }

    /// 1, 0 or -1, once has_sign().
    constexpr int sign() const { return lower > 0 ? 1 : upper < 0 ? -1 : 0; }

    /// The same knowledge from the opponent's side.
    constexpr Bounds operator-() const { return {-upper, -lower}; }

    friend constexpr bool operator==(Bounds, Bounds) = default;
};

}  // namespace inarow
