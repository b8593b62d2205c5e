/// @file
/// A game: six independent policies, and the moves that follow from them.
#pragma once

#include <algorithm>
#include <concepts>
#include <optional>
#include <utility>

#include <inarow/rules/board.hpp>
#include <inarow/rules/geometry.hpp>
#include <inarow/rules/placement.hpp>
#include <inarow/rules/position.hpp>
#include <inarow/win/any_check.hpp>

namespace inarow {

/// The rules of one game. It holds no pieces: it makes one Position from another.
///
/// @code
/// using ConnectFour = Game<Size<7, 6>, Connect<4>, Gravity>;
/// const ConnectFour game;
/// auto position = game.start();
/// while (!position.over()) position = game.play(position, game.moves(position)[0]);
/// @endcode
template <SizePolicy SizeP, LengthPolicy LengthP, PlacementPolicy PlacementP,
          WinCheckPolicy CheckP = Bitboard, EdgePolicy EdgeP = Flat, GoalPolicy GoalP = Normal>
class Game : public Geometry<SizeP, LengthP, EdgeP, GoalP> {
public:
    using Shape = Geometry<SizeP, LengthP, EdgeP, GoalP>;
    using Bits = typename Shape::Bits;
    using Position = inarow::Position<Bits>;
    using Moves = MoveList<SizeP::capacity + 1>;

    /// Whether the placement policy is one of the framework's.
    static constexpr bool built_in_placement =
        std::same_as<PlacementP, Gravity> || std::same_as<PlacementP, Anywhere> ||
        std::same_as<PlacementP, PopOut> || std::same_as<PlacementP, AnyPlacement>;

    /// The same game with another win check.
    template <WinCheckPolicy Other>
    using With = Game<SizeP, LengthP, PlacementP, Other, EdgeP, GoalP>;

    /// A game whose policies are all fixed.
    constexpr Game() : Shape({}, {}, {}, {}) { check_rules(); }

    /// Sets the run-time policies. Throws an Error if `rules` differ from a fixed one.
    constexpr explicit Game(const Rules& rules, CheckP check = {})
        : Shape(policy<SizeP>(rules), policy<LengthP>(rules), policy<EdgeP>(rules),
                policy<GoalP>(rules)),
          placement_(policy<PlacementP>(rules)),
          check_(std::move(check)) {
        if (this->rules() != rules)
            throw Error("these rules differ from the game's fixed policies");
        check_rules();
    }

    constexpr Rules rules() const {
        return {this->columns(), this->rows(),   this->connect(), placement_.placement(),
                this->wrap(),    this->misere(), this->exact()};
    }
    constexpr bool has_gravity() const { return placement_.placement() != Placement::anywhere; }
    constexpr bool pops() const { return placement_.placement() == Placement::pop_out; }
    constexpr const CheckP& win_check() const { return check_; }

    /// Whether a student's check judges the game. Then nothing can be assumed about what wins.
    constexpr bool judged_on_grid() const {
        if constexpr (LineFinder<CheckP> && GridCheck<CheckP>) return check_.uses_grid();
        return GridCheck<CheckP>;
    }

    /// Whether rules() says everything about this game, with no policy of the user's adding to it.
    constexpr bool standard() const { return built_in_placement && !judged_on_grid(); }

    /// The empty board.
    constexpr Position start() const { return {}; }

    /// The cells on which a piece may be placed, if the game is not over.
    constexpr Bits open_cells(const Position& position) const {
        const Bits occupied = position.occupied();
        return placement_.open_cells(this->all() ^ occupied, occupied << 1 | this->bottom());
    }

    /// The legal moves: placements, then pops, then a draw claim. None once the game is over.
    Moves moves(const Position& position) const {
        Moves moves;
        if (position.over()) return moves;
        const Bits open = open_cells(position);
        for_each_bit(open, [&](int square) { moves.push_back(Move::place(square)); });
        if (!pops()) return moves;
        for_each_bit(position.mover & this->bottom(),
                     [&](int at) { moves.push_back(Move::pop(at)); });
        if (!any(open)) moves.push_back(Move::draw());
        return moves;
    }

    /// The size of moves(), without listing them.
    constexpr int move_count(const Position& position) const {
        if (position.over()) return 0;
        const int open = count_bits(open_cells(position));
        return pops() ? std::max(open, 1) + count_bits(position.mover & this->bottom()) : open;
    }

    bool legal(const Position& position, Move move) const {
        const Moves all = moves(position);
        return std::ranges::find(all, move) != all.end();
    }

    using Shape::cell_of;
    /// The cell that a move fills or, for a pop, empties.
    constexpr Cell cell_of(Move move) const { return this->cell_of(int{move.square}); }

    /// The position after a move, which must be legal.
    template <Isa Level = Isa::baseline>
    constexpr Position play(const Position& position, Move move, IsaTag<Level> isa = {}) const {
        if (!pops() || move.kind == Move::Kind::place)
            return place(position, bit<Bits>(move.square), isa);
        if (move.kind == Move::Kind::pop) return pop(position, cell_of(move).column);
        return {position.waiter, position.mover, position.ply + 1, Status::draw};
    }

    /// The position after a piece goes on `cell`, which is one bit of open_cells().
    /// Inside with_fast_instructions(), pass its tag on.
    template <Isa Level = Isa::baseline>
    constexpr Position place(const Position& position, const Bits& cell,
                             IsaTag<Level> isa = {}) const {
        const Piece piece = position.to_move();
        Position next{position.waiter, position.mover | cell, position.ply + 1};
        if (made_line(piece, next.waiter, next.mover, cell, isa)) {
            next.status = won_by(this->misere() ? opponent(piece) : piece);
        } else if (!pops() && !any(open_cells(next))) {
            next.status = Status::draw;
        }
        return next;
    }

    /// The open cells on which the player to move would make a line.
    Bits line_cells(const Position& position) const {
        const Bits open = open_cells(position);
        if (!judged_on_grid()) return Bitboard::completions(*this, position.mover, open);
        Bits cells{};
        for_each_bit(open, [&](int square) {
            const Bits cell = bit<Bits>(square);
            if (made_line(position.to_move(), position.mover | cell, position.waiter, cell)) {
                cells |= cell;
            }
        });
        return cells;
    }

    /// A view of the pieces, for reading cell by cell.
    constexpr Board<Shape> board(const Position& position) const {
        return {*this, has_gravity(), position.to_move(), position.mover, position.waiter};
    }

    /// The line that ended the game: the winner's or, in misère, the loser's.
    std::optional<Line> winning_line(const Position& position) const {
        if (position.winner() == Piece::none) return std::nullopt;
        const Piece piece = this->misere() ? opponent(position.winner()) : position.winner();
        if constexpr (LineFinder<CheckP>) {
            return check_.find_line(board(position), piece);
        } else {
            return Bitboard::find_line(board(position), piece);
        }
    }

    /// Whether `piece`, which has the cells in `own`, has a line now that `moved` have arrived.
    template <Isa Level = Isa::baseline>
    constexpr bool made_line(Piece piece, const Bits& own, const Bits& other, const Bits& moved,
                             [[maybe_unused]] IsaTag<Level> isa = {}) const {
        const Board<Shape> board(*this, has_gravity(), piece, own, other);
        if constexpr (GridCheck<CheckP>) {
            if (judged_on_grid()) return detail::ask_grid_check(check_, board, piece, moved);
        }
        if constexpr (requires { check_.made_line(board, piece, moved, isa); }) {
            return check_.made_line(board, piece, moved, isa);
        } else if constexpr (LineFinder<CheckP>) {
            return check_.find_line(board, piece).has_value();
        }
        return false;
    }

private:
    template <std::copyable Policy>
    static constexpr Policy policy(const Rules& rules) {
        if constexpr (std::is_empty_v<Policy>) {
            return {};
        } else {
            return Policy(rules);
        }
    }

    constexpr void check_rules() const {
        validate(rules());
        if (judged_on_grid()) validate_for_grid(rules());
    }

    // A pop that makes lines for both players wins for the one who popped.
    [[gnu::noinline]] constexpr Position pop(const Position& position, int column) const {
        const Bits cells = this->column(column);
        const auto fall = [&](const Bits& bits) {
            return (bits & ~cells) | ((bits & cells) >> 1 & cells);
        };
        const Piece piece = position.to_move();
        Position next{fall(position.waiter), fall(position.mover), position.ply + 1};
        if (made_line(piece, next.waiter, next.mover, next.waiter & cells)) {
            next.status = won_by(piece);
        } else if (made_line(opponent(piece), next.mover, next.waiter, next.mover & cells)) {
            next.status = won_by(opponent(piece));
        }
        return next;
    }

    [[no_unique_address]] PlacementP placement_{};
    [[no_unique_address]] CheckP check_{};
};

/// Any instantiation of Game.
template <typename Type>
concept GameType = GeometryType<Type> && requires(const Type game, Move move) {
    { game.play(game.start(), move) } -> std::same_as<typename Type::Position>;
};

/// The position type of a game.
template <GameType Type>
using PositionOf = typename Type::Position;

/// Every policy chosen at run time, on boards of up to `Capacity` bits.
template <int Capacity>
using AnyGameUpTo = Game<AnySize<Capacity>, AnyLength, AnyPlacement, AnyCheck, AnyEdges, AnyGoal>;

/// The one type that can play every game: `AnyGame game(Rules{.width = 9, .connect = 5})`.
using AnyGame = AnyGameUpTo<bits_needed(max_side, max_side)>;

}  // namespace inarow
