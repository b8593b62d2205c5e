#include "lessons/lab/wincheck/trials.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

#include "lessons/lab/wincheck/composer.hpp"
#include "lessons/lab/wincheck/seam.hpp"

namespace inarow::lab {
namespace {

constexpr int near_miss_attempts = 4;
constexpr int most_cells_in_full = 128;  // a larger board gets a sample of its near misses

Topic topic_of(Direction direction) {
    if (direction == Direction::horizontal) return Topic::horizontal;
    if (direction == Direction::vertical) return Topic::vertical;
    return direction == Direction::descending ? Topic::descending : Topic::ascending;
}

// A winning run that is no longer than it says.
Pattern line_pattern(const Run& run, int last, Piece piece) {
    Pattern pattern{.piece = piece, .last = run.cell(last), .lines = 1};
    pattern.add(run.cells(), own_piece);
    pattern.add({run.cell(-1), run.cell(run.length)}, other_piece | no_piece);
    return pattern;
}

class TrialMaker {
public:
    TrialMaker(const Rules& rules, std::uint64_t seed, Depth depth)
        : rules_(rules),
          grid_(empty_grid(rules)),
          thorough_(depth == Depth::thorough),
          random_(seed),
          composer_(rules, random_) {}

    std::vector<Trial> make() && {
        add_lines();
        add_long_lines();
        add_crossing_lines();
        add_broken_runs(rules_.connect);
        add_broken_runs(rules_.connect + 1);
        add_runs_at_edges();
        add_runs_over_edges();
        add_bent_runs();
        add_whole_games();
        add_full_boards();
        std::ranges::stable_sort(trials_, {}, [](const Trial& trial) {
            return std::pair(trial.topic, trial.moves.size());
        });
        return std::move(trials_);
    }

private:
    int repeats(int thorough, int light) const { return thorough_ ? thorough : light; }
    Piece any_piece() { return random_.below(2) == 0 ? Piece::x : Piece::o; }

    Direction any_ray() {
        const Direction direction = line_directions[random_.below(4)];
        return random_.below(2) == 0 ? direction : -direction;
    }

    bool add(const Pattern& pattern, Topic topic, int attempts) {
        auto moves = composer_.compose(pattern, attempts);
        if (moves) trials_.push_back({std::move(*moves), topic, pattern.lines > 0});
        return moves.has_value();
    }

    // One game in which the mover has `own`, having played one of them last, and has not won.
    void add_near_miss(const Cells& own, Piece piece, Pattern pattern = {}) {
        const int cells = rules_.cells();
        if (cells > most_cells_in_full && random_.below(cells) >= most_cells_in_full) return;
        pattern.piece = piece;
        pattern.add(own, own_piece);
        const auto first = static_cast<std::size_t>(random_.below(static_cast<int>(own.size())));
        for (std::size_t i = 0; i < std::min<std::size_t>(own.size(), 4); ++i) {
            pattern.last = own[(first + i) % own.size()];
            if (add(pattern, Topic::near_misses, near_miss_attempts)) return;
        }
    }

    // Every line, for both players, with each cell played last. The crowded boards tell a missed
    // line from one that is hidden by a line of empty cells.
    void add_lines() {
        const int attempts = repeats(std::max(8, 8000 / rules_.cells()), 12);
        const int samples = repeats(std::clamp(100 / rules_.cells(), 1, 6), 1);
        for (const Run& line : runs_of_length(grid_, rules_.connect)) {
            const Topic topic = topic_of(line.direction);
            for (const Piece piece : {Piece::x, Piece::o}) {
                for (int last = 0; last < line.length; ++last) {
                    Pattern pattern = line_pattern(line, last, piece);
                    for (int made = 0; made < samples && add(pattern, topic, attempts);) ++made;
                    pattern.crowded = true;
                    if (thorough_ && random_.below(rules_.cells()) < 20) add(pattern, topic, 2);
                }
            }
        }
    }

    // The last piece joins two runs that were each too short.
    void add_long_lines() {
        for (int length = rules_.connect + 1; length < 2 * rules_.connect; ++length) {
            for (const Run& run : runs_of_length(grid_, length)) {
                const int choices = 2 * rules_.connect - length;
                for (int made = 0; made < repeats(3, 1); ++made) {
                    const int last = length - rules_.connect + random_.below(choices);
                    add(line_pattern(run, last, any_piece()), Topic::long_lines, 8);
                }
            }
        }
    }

    void add_crossing_lines() {
        for (const Run& line : runs_of_length(grid_, rules_.connect)) {
            for (int made = 0; made < repeats(3, 1); ++made) {
                const int last = random_.below(line.length);
                Pattern pattern = line_pattern(line, last, any_piece());
                const Direction across = any_ray();
                const Run other{moved(pattern.last, across, -random_.below(line.length)), across,
                                line.length};
                if (across == line.direction || across == -line.direction) continue;
                if (!fits(other.cells())) continue;
                pattern.add(other.cells(), own_piece);
                pattern.lines = 2;
                add(pattern, Topic::long_lines, near_miss_attempts);
            }
        }
    }

    // Each run with one cell empty or taken by the opponent: one piece short, or split in two.
    void add_broken_runs(int length) {
        const int margin = length - rules_.connect;  // a longer run must be broken inside
        for (const Run& run : runs_of_length(grid_, length)) {
            for (int hole = margin; hole < length - margin; ++hole) {
                Cells own = run.cells();
                own.erase(own.begin() + hole);
                const Contents skipped = thorough_ ? 0 : other_piece << random_.below(2);
                for (const Contents contents : {no_piece, other_piece}) {
                    if (contents == skipped) continue;
                    const Pattern broken{.cells = {{run.cell(hole), contents}}};
                    const Piece piece = any_piece();
                    add_near_miss(own, piece, broken);
                    if (thorough_) add_near_miss(own, opponent(piece), broken);
                }
            }
        }
    }

    // Runs that an edge cuts short, the little diagonals in the corners among them.
    void add_runs_at_edges() {
        for (const Cell cell : cells_of(grid_)) {
            for (const Direction direction : line_directions) {
                for (const Direction inwards : {direction, -direction}) {
                    if (fits({moved(cell, -inwards)})) continue;
                    Cells own = Run{cell, inwards, rules_.connect - 1}.cells();
                    std::erase_if(own, [&](Cell one) { return !fits({one}); });
                    if (thorough_ || random_.below(2) == 0) add_near_miss(own, any_piece());
                }
            }
        }
    }

    void add_runs_over_edges() {
        for (const Direction direction : line_directions) {
            for (const Seam seam : seams_across(direction)) {
                for (const Cell start : cells_of(grid_)) {
                    if (fits({moved(start, direction, rules_.connect - 1)})) continue;
                    if (!thorough_ && random_.below(4) != 0) continue;
                    Cells own{start};
                    while (std::ssize(own) < rules_.connect && fits({own.back()})) {
                        own.push_back(seam.step(grid_, own.back(), direction));
                    }
                    if (fits(own)) add_near_miss(own, any_piece());
                }
            }
        }
    }

    // Enough pieces for a line, on two arms that meet at the last move.
    void add_bent_runs() {
        for (const Cell corner : cells_of(grid_)) {
            for (int made = 0; made < repeats(12, 2); ++made) {
                const int arm = 1 + random_.below(rules_.connect - 1);
                Cells own = Run{corner, any_ray(), arm}.cells();
                const Cells other = Run{corner, any_ray(), rules_.connect + 1 - arm}.cells();
                own.insert(own.end(), other.begin(), other.end());
                Pattern pattern{.piece = any_piece(), .last = corner};
                pattern.add(own, own_piece);
                if (fits(own)) add(pattern, Topic::near_misses, near_miss_attempts);
            }
        }
    }

    void add_position(Cells moves) {
        const Scene scene(rules_, moves);
        const bool wins = makes_line(scene.grid, scene.last, scene.piece);
        trials_.push_back({std::move(moves), Topic::whole_games, wins});
    }

    // Every first move, then the positions of random games.
    void add_whole_games() {
        for (const Cell cell : cells_of(grid_)) {
            if (grid_.playable(cell.row, cell.column)) add_position({cell});
        }
        const std::size_t enough = trials_.size() + static_cast<std::size_t>(repeats(1500, 150));
        for (int game = 0; trials_.size() < enough && game < 500; ++game) {
            const Cells moves = composer_.random_game(game % 2 == 0);
            for (auto end = moves.begin() + 1; end != moves.end();) {
                add_position({moves.begin(), ++end});
            }
        }
    }

    // Draws, and wins on the very last cell.
    void add_full_boards() {
        for (int game = 0; game < repeats(8000, 1000) / rules_.cells() && game < 200; ++game) {
            Cells moves = composer_.random_game(true);
            if (std::ssize(moves) == rules_.cells()) add_position(std::move(moves));
        }
    }

    bool fits(const Cells& cells) const {
        return std::ranges::all_of(cells,
                                   [&](Cell at) { return grid_.contains(at.row, at.column); });
    }

    Rules rules_;
    Grid grid_;
    bool thorough_;
    Random random_;
    Composer composer_;
    std::vector<Trial> trials_;
};

}  // namespace

const std::vector<Trial>& trials_for(const Rules& rules, std::uint64_t seed, Depth depth) {
    struct Entry {
        std::once_flag made;
        std::vector<Trial> trials;
    };
    static std::mutex mutex;
    static std::map<std::tuple<int, int, int, bool, std::uint64_t, Depth>, Entry> cache;

    std::unique_lock lock(mutex);
    Entry& entry =
        cache[{rules.width, rules.height, rules.connect, rules.has_gravity(), seed, depth}];
    lock.unlock();
    std::call_once(entry.made, [&] { entry.trials = TrialMaker(rules, seed, depth).make(); });
    return entry.trials;
}

}  // namespace inarow::lab
