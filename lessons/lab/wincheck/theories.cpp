#include "lessons/lab/wincheck/theories.hpp"

#include <bit>
#include <concepts>

#include <fmt/format.h>

#include "lessons/lab/wincheck/seam.hpp"

namespace inarow::lab {
namespace {

// How faulty code walks away from a cell.
struct Walk {
    Contents counts = own_piece;
    Contents skips = 0;
    int reach = max_side;
    Seam seam;
};

// Adds the cells that are counted beyond `cell`, and returns the one at which the walk stopped.
Cell walk_from(const Scene& scene, Cell cell, Direction direction, const Walk& walk, Cells& seen) {
    for (int steps = 0; steps < walk.reach; ++steps) {
        cell = walk.seam.step(scene.grid, cell, direction);
        const Contents contents = scene.at(cell);
        if ((contents & (walk.counts | walk.skips)) == 0) break;
        if ((contents & walk.counts) != 0) seen.push_back(cell);
    }
    return cell;
}

// Walking both ways along each of `directions` counts `enough` cells in all.
Illusion counting(std::vector<Direction> directions, Walk walk, int enough) {
    return [=, directions = std::move(directions)](const Scene& scene, Cell anchor, Cells& seen) {
        if ((scene.at(anchor) & walk.counts) == 0) return false;
        seen.push_back(anchor);
        for (const Direction direction : directions) {
            walk_from(scene, anchor, direction, walk, seen);
            walk_from(scene, anchor, -direction, walk, seen);
        }
        return std::ssize(seen) >= enough;
    };
}

// The same in each direction. An outward count looks no further than a line could reach.
std::vector<Form> walking_forms(const Rules& rules, Walk walk, int enough) {
    Walk near = walk;
    near.reach = rules.connect - 1;
    std::vector<Form> forms;
    for (const Direction way : line_directions) {
        forms.push_back({counting({way}, near, enough), counting({way}, walk, enough), way});
        // With gravity, only a longer look can skip a cell in a column.
        if (walk.skips != 0) forms.push_back({forms.back().possible, forms.back().possible, way});
    }
    return forms;
}

// A line through the anchor has all its cells but number `ignored`.
Illusion ignoring(Direction direction, int ignored) {
    return [=](const Scene& scene, Cell anchor, Cells& seen) {
        const int connect = scene.grid.connect();
        for (int place = 0; place < connect; ++place) {
            if (place == ignored) continue;
            seen.clear();
            const Run line{moved(anchor, direction, -place), direction, connect};
            for (int index = 0; index < connect; ++index) {
                const Contents contents = scene.at(line.cell(index));
                if (index == ignored ? contents == 0 : contents != own_piece) break;
                if (index != ignored) seen.push_back(line.cell(index));
                if (index == connect - 1) return true;
            }
        }
        return false;
    };
}

std::vector<Form> one_short_forms(const Rules& rules) {
    std::vector<Form> forms;
    for (const Direction way : line_directions) {
        for (const int end : {0, rules.connect - 1}) {
            forms.push_back({ignoring(way, end), counting({way}, {}, rules.connect - 1), way});
        }
    }
    return forms;
}

std::vector<Form> untested_cell_forms(const Rules& rules) {
    std::vector<Form> forms = one_short_forms(rules);
    for (const Direction way : line_directions) {
        for (int index = 1; index < rules.connect - 1; ++index) {
            forms.push_back({ignoring(way, index), ignoring(way, index), way});
        }
    }
    return forms;
}

std::vector<Direction> all_rays() {
    std::vector<Direction> rays;
    for (const Direction way : line_directions) rays.insert(rays.end(), {way, -way});
    return rays;
}

std::vector<Form> stopped_by_edge_forms() {
    std::vector<Form> forms;
    for (const Direction ray : all_rays()) {
        const Illusion reaches_edge = [=](const Scene& scene, Cell anchor, Cells& seen) {
            seen.push_back(anchor);
            return scene.at(anchor) == own_piece &&
                   scene.at(walk_from(scene, anchor, ray, {}, seen)) == 0;
        };
        forms.push_back({reaches_edge, reaches_edge});
    }
    return forms;
}

// Only code that scans the board can meet these, so where the last move was does not matter.
std::vector<Form> blank_line_forms(const Rules& rules) {
    std::vector<Form> forms;
    for (const Direction way : line_directions) {
        const Illusion through = counting({way}, {.counts = no_piece}, rules.connect);
        const Illusion anywhere = [through, cells = cells_of(empty_grid(rules))](
                                      const Scene& scene, Cell /*anchor*/, Cells& seen) {
            for (const Cell cell : cells) {
                seen.clear();
                if (through(scene, cell, seen)) return true;
            }
            return false;
        };
        forms.push_back({anywhere, through, way});
    }
    return forms;
}

std::vector<Form> seam_forms(const Rules& rules, Seam::Kind kind) {
    std::vector<Form> forms;
    for (const Direction way : line_directions) {
        for (const Seam seam : seams_across(way)) {
            const Illusion over =
                counting({way}, {.reach = rules.connect - 1, .seam = seam}, rules.connect);
            if (kind == Seam::Kind::none || seam.kind == kind) forms.push_back({over, over});
        }
    }
    return forms;
}

// The two longest runs that end at an edge make a line between them.
bool joins_edge_runs(const Scene& scene, Cell anchor, Cells& seen) {
    if (anchor != scene.last) return false;
    Cells second;
    for (const Direction ray : all_rays()) {
        for (const Cell cell : cells_of(scene.grid)) {
            if (scene.at(cell) != own_piece || scene.at(moved(cell, -ray)) != 0) continue;
            Cells run{cell};
            walk_from(scene, cell, ray, {}, run);
            if (run.size() > second.size()) second = std::move(run);
            if (second.size() > seen.size()) seen.swap(second);
        }
    }
    seen.insert(seen.end(), second.begin(), second.end());
    return std::ssize(seen) >= scene.grid.connect();
}

// A counter that is never reset crosses the seams of rows or columns for certain. Which diagonals
// it joins depends on the order in which it takes them.
std::vector<Form> unreset_counter_forms(const Rules& rules) {
    std::vector<Form> forms = seam_forms(rules, Seam::Kind::none);
    for (Form& form : forms) form.possible = joins_edge_runs;
    return forms;
}

// Two or more directions share one count.
std::vector<Form> shared_count_forms(int enough) {
    std::vector<Form> forms;
    for (unsigned subset = 0; subset < 16; ++subset) {
        std::vector<Direction> directions;
        for (unsigned index = 0; index < 4; ++index) {
            if ((subset >> index & 1U) != 0) directions.push_back(line_directions[index]);
        }
        const Illusion shared = counting(directions, {}, enough);
        if (directions.size() > 1) forms.push_back({shared, shared});
    }
    return forms;
}

// A counter runs to the end of one track through the last move, and on into the next track.
std::vector<Form> joined_track_forms() {
    std::vector<Form> forms;
    const std::vector<Direction> rays = all_rays();
    for (std::size_t first = 0; first < rays.size(); ++first) {
        for (std::size_t second = first / 2 * 2 + 2; second < rays.size(); ++second) {
            const Illusion joined = [one = rays[first], two = rays[second]](
                                        const Scene& scene, Cell anchor, Cells& seen) {
                if (anchor != scene.last) return false;
                for (const Direction ray : {one, two}) {
                    Cell outside = anchor;
                    while (scene.at(outside) != 0) outside = moved(outside, ray);
                    walk_from(scene, outside, -ray, {}, seen);
                }
                return std::ssize(seen) >= scene.grid.connect();
            };
            forms.push_back({joined, joined});
        }
    }
    return forms;
}

std::vector<Form> scattered_forms(const Rules& rules) {
    const Illusion scattered = [cells = cells_of(empty_grid(rules))](const Scene& scene,
                                                                     Cell anchor, Cells& seen) {
        if (anchor != scene.last) return false;
        for (const Cell cell : cells) {
            if (scene.at(cell) == own_piece) seen.push_back(cell);
        }
        return std::ssize(seen) >= scene.grid.connect();
    };
    return {{scattered, scattered}};
}

void add_wrong_cell_theories(const Rules& rules, std::vector<Theory>& theories) {
    const auto add = [&](const char* id, Walk walk, const char* message) {
        theories.push_back({id, message, walking_forms(rules, walk, rules.connect)});
    };
    theories.push_back({"counts-blanks",
                        "You take a line of empty cells for a win. Empty cells are equal to each "
                        "other too, so compare the cells with `piece`.",
                        blank_line_forms(rules)});
    add("counts-blanks", {.counts = own_piece | no_piece},
        "You count empty cells as the player's own. A cell that is not the opponent's may still "
        "be empty, so compare it with `piece`.");
    add("counts-opponent", {.counts = own_piece | other_piece},
        "You count the opponent's pieces as part of a line. A cell that is not empty may be "
        "either player's, so compare it with `piece`.");
    add("counts-gap", {.skips = no_piece},
        "You keep counting across an empty cell. A gap ends a run, so stop there, or start the "
        "count again.");
    add("counts-opponent", {.skips = other_piece},
        "You keep counting across the opponent's piece. It ends a run, so stop there, or start "
        "the count again.");
    add("counts-gap", {.skips = no_piece | other_piece},
        "You count pieces that are not next to each other, across gaps and across the opponent's "
        "pieces. At any cell that is not `piece`, stop, or start the count again.");
}

void add_carried_count_theories(const Rules& rules, std::vector<Theory>& theories) {
    const auto add = [&](std::vector<Form> forms, double share, const char* message) {
        theories.push_back({"carries-count", message, std::move(forms), share});
    };
    add(seam_forms(rules, Seam::Kind::sides), 0.5,
        "Your line runs off one side of the board and comes back on the other. Start the count "
        "again for each row or, if the cells are in one array or number, stop a line at the side.");
    add(seam_forms(rules, Seam::Kind::ends), 0.5,
        "Your line runs off the end of one column and carries on at the far end of a column. "
        "Start the count again for each column or, in a bitboard, leave a spare row between them.");
    add(seam_forms(rules, Seam::Kind::none), 0.3,
        "Your line runs off an edge of the board and carries on somewhere else. Start the count "
        "again for each row, column and diagonal.");
    // The last piece may be counted once more for each direction.
    for (int enough = rules.connect; enough >= std::max(2, rules.connect - 4); --enough) {
        add(shared_count_forms(enough), enough == rules.connect ? 0.7 : 0.9,
            "You add up pieces that lie in different directions. Start the count again for each "
            "direction.");
    }
    add(joined_track_forms(), 0.9,
        "Your count carries on from the end of one direction into the start of the next. Start "
        "it again for each direction.");
    add(unreset_counter_forms(rules), 0.99,
        "Your count carries on from the end of one row, column or diagonal into another. Start it "
        "again for each.");
    add(scattered_forms(rules), 0.9,
        "You count the player's pieces wherever they are. Start the count again for each line, "
        "and at each cell that is not `piece`.");
}

}  // namespace

std::vector<Theory> false_alarm_theories(const Rules& rules) {
    const int connect = rules.connect;
    const auto too_few = [&](int pieces) {
        return fmt::format(
            "You take {} in a row for a win, but it takes {}. Check how many cells you test, and "
            "that you count none of them twice.",
            pieces, connect);
    };
    std::vector<Theory> theories{
        {"counts-short", too_few(connect - 1), one_short_forms(rules)},
        {"counts-short",
         fmt::format("You see a win with only {} of a line's {} cells. One cell is never tested, "
                     "or may hold anything.",
                     connect - 1, connect),
         untested_cell_forms(rules)},
        {"counts-short",
         fmt::format("You take a run that stops at the edge of the board for a win, however short "
                     "it is. A line needs all {} of its cells on the board.",
                     connect),
         stopped_by_edge_forms()}};
    add_wrong_cell_theories(rules, theories);
    add_carried_count_theories(rules, theories);
    for (int pieces = connect - 2; pieces >= std::max(2, connect - 4); --pieces) {
        theories.push_back({"counts-short", too_few(pieces), walking_forms(rules, {}, pieces)});
    }
    return theories;
}

}  // namespace inarow::lab
