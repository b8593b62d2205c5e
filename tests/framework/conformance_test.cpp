#include <doctest/doctest.h>

#include <inarow/rules/lines.hpp>
#include <inarow/testing/conformance.hpp>

#include "tests/support/games.hpp"

using namespace inarow;

namespace {

template <typename Game>
void require_conformance(const Game& game) {
    const int games = std::max(2, 600 / game.rules().cells());
    const Conformance result =
        check_conformance(game, games, static_cast<std::uint64_t>(game.rules().cells()));
    CHECK_MESSAGE(result.problem.empty(), test::label(game.rules()), ": ", result.problem);
}

template <int Capacity>
void require_of_every_check(const Rules& rules) {
    for (const auto kind : test::built_in_checks)
        require_conformance(AnyGameUpTo<Capacity>(rules, AnyCheck(kind)));
}

void require_in_smallest_type(const Rules& rules) {
    const int bits = bits_needed(rules.width, rules.height);
    if (bits <= 64) return require_of_every_check<64>(rules);
    if (bits <= 128) return require_of_every_check<128>(rules);
    require_of_every_check<AnyGame::capacity>(rules);
}

bool counts_outwards(const Grid& grid, Piece piece, Cell last) {
    for (const Direction direction : line_directions) {
        int run = 1;
        for (const Direction way : {direction, -direction}) {
            Cell cell{last.row + way.rows, last.column + way.columns};
            for (; grid.contains(cell.row, cell.column) && grid.at(cell.row, cell.column) == piece;
                 ++run) {
                cell = {cell.row + way.rows, cell.column + way.columns};
            }
        }
        if (run >= grid.connect()) return true;
    }
    return false;
}

struct NeverWins {
    static bool has_won(const Grid&, Piece) { return false; }
};

struct LooksAbove {
    static bool has_won(const Grid& grid, Piece piece) { return grid.at(-1, 0) == piece; }
};

struct OnTopOfNothing : Anywhere {
    template <typename Bits>
    static Bits open_cells(const Bits& empty, const Bits& supported) {
        return empty & ~supported;
    }
};

struct Overwrites : Gravity {
    template <typename Bits>
    static Bits open_cells(const Bits&, const Bits& supported) {
        return supported;
    }
};

}  // namespace

TEST_CASE("every variant conforms with every win check") {
    std::apply(
        []<typename... Games>(Variant<Games>...) {
            (require_conformance(Games{}), ...);
            (require_in_smallest_type(Games{}.rules()), ...);
        },
        variants);
    require_conformance(CylinderFour::With<DirectionalHelpers>{});
    require_conformance(TorusTicTacToe::With<RecursiveWalk>{});
}

TEST_CASE("every combination of policies conforms on small and thin boards") {
    for (const auto [width, height] : {std::array{1, 1},
                                       {2, 2},
                                       {1, 5},
                                       {5, 1},
                                       {2, 3},
                                       {4, 4},
                                       {3, 5},
                                       {6, 4},
                                       {26, 1},
                                       {1, 26}}) {
        for (const int connect : {2, 3, 4, 6}) {
            for (const Rules& rules : test::every_combination(width, height, connect)) {
                require_in_smallest_type(rules);
                require_conformance(AnyGame(rules));
            }
        }
    }
}

TEST_CASE("boards on both sides of 64 and 128 bits conform, up to 26x26") {
    for (const auto [width, height] :
         {std::array{9, 6}, {8, 7}, {13, 4}, {16, 7}, {8, 15}, {13, 9}}) {
        for (const Rules& rules : test::every_combination(width, height, 4))
            require_in_smallest_type(rules);
    }
    for (const Rules& rules : test::every_combination(26, 26, 3)) require_in_smallest_type(rules);
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        const auto all = test::every_combination(1 + random.below(26), 1 + random.below(26),
                                                 2 + random.below(6));
        require_in_smallest_type(
            all[static_cast<std::size_t>(random.below(static_cast<int>(all.size())))]);
    }
}

TEST_CASE("every line of every length is found, and none with a piece missing") {
    for (const Wrap wrap : {Wrap::none, Wrap::columns, Wrap::both}) {
        for (int connect = 5; connect <= max_side; ++connect) {
            const AnyGame game(Rules{26, 26, connect, Placement::anywhere, wrap});
            const std::vector<Line> lines = all_lines(game);
            for (std::size_t index = 0; index < lines.size(); index += 1 + lines.size() / 20) {
                const auto cells = cells_of(game, lines[index]);
                const auto hole = bit<AnyGame::Bits>(game.square_of(
                    game.step(lines[index].start, lines[index].direction, connect / 2)));
                for (const auto kind : test::built_in_checks) {
                    CHECK(AnyCheck(kind).find_line(game.board({cells}), Piece::x).has_value());
                    CHECK(!AnyCheck(kind)
                               .find_line(game.board({cells ^ hole}), Piece::x)
                               .has_value());
                }
                CHECK((game.line_cells({cells ^ hole}) & cells) == hole);
            }
        }
    }
    CHECK(all_lines(ConnectFour{}).size() == 69);
    CHECK(all_lines(TorusTicTacToe{}).size() == 12);
}

TEST_CASE("a user's function or class is a policy, and one call judges it") {
    require_conformance(ConnectFour::With<UserCheck<counts_outwards>>{});
    require_conformance(PopOutFour::With<UserCheck<counts_outwards>>{});
    require_conformance(AnyGame(MisereTicTacToe{}.rules(), AnyCheck(counts_outwards)));
    CHECK(check_conformance(ConnectFour::With<NeverWins>{})
              .problem.starts_with("the end of the game was missed"));
    CHECK(check_conformance(ConnectFour::With<LooksAbove>{}).problem.find("row -1, column 0") !=
          std::string::npos);
    CHECK_THROWS_AS(AnyGame(CylinderFour{}.rules(), AnyCheck(counts_outwards)), Error);
    CHECK_THROWS_AS(AnyGame(ExactGomoku{}.rules(), AnyCheck(counts_outwards)), Error);
}

TEST_CASE("a user's placement chooses among the empty cells, and its wins are still judged") {
    using Floating = Game<Size<4, 5>, Connect<3>, OnTopOfNothing>;
    require_conformance(Floating{});
    CHECK(check_conformance(Floating::With<NeverWins>{})
              .problem.starts_with("the end of the game was missed"));
    CHECK(check_conformance(Game<Size<4, 5>, Connect<3>, Overwrites>{})
              .problem.starts_with("a cell that is taken"));
}
