/// @file
/// Positions and moves: small values that a Game gives meaning to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <inarow/support/bits.hpp>
#include <inarow/types.hpp>

namespace inarow {

/// How a game stands.
enum class Status : unsigned char { playing, x_won, o_won, draw };

/// The status of a game that `piece` has won.
constexpr Status won_by(Piece piece) {
    return piece == Piece::x ? Status::x_won : Status::o_won;
}

/// The pieces on a board, and whose turn it is. Copy it freely.
template <BitSet Bits>
struct Position {
    Bits mover{};   ///< The pieces of the player to move.
    Bits waiter{};  ///< The pieces of the player who has just moved.
    int ply = 0;    ///< How many moves have been made.
    Status status = Status::playing;

    constexpr Piece to_move() const { return ply % 2 == 0 ? Piece::x : Piece::o; }
    constexpr bool over() const { return status != Status::playing; }
    constexpr Bits occupied() const { return mover | waiter; }
    constexpr Bits pieces(Piece piece) const { return piece == to_move() ? mover : waiter; }

    /// Piece::none in a draw or an unfinished game.
    constexpr Piece winner() const {
        if (status == Status::x_won) return Piece::x;
        return status == Status::o_won ? Piece::o : Piece::none;
    }

    /// The same board with the other player to move, for asking "what if they went now?"
    constexpr Position passed() const { return {waiter, mover, ply + 1, status}; }

    /// The same position for another game type with the same rules.
    template <BitSet Other>
    constexpr Position<Other> as() const {
        return {resize<Other>(mover), resize<Other>(waiter), ply, status};
    }

    friend constexpr bool operator==(const Position&, const Position&) = default;
};

/// One move. Game::moves() lists the legal ones, and Game::cell_of() says where one is.
struct Move {
    enum class Kind : unsigned char {
        place,  ///< Puts a piece on `square`.
        pop,    ///< Takes the piece on `square`, in the bottom row, out of the board.
        draw,   ///< Claims a draw on a full pop-out board.
    };

    std::uint16_t square;  ///< See Geometry.
    Kind kind;

    static constexpr Move place(int at) { return {static_cast<std::uint16_t>(at), Kind::place}; }
    static constexpr Move pop(int at) { return {static_cast<std::uint16_t>(at), Kind::pop}; }
    static constexpr Move draw() { return {0, Kind::draw}; }

    friend constexpr bool operator==(Move, Move) = default;
};

/// Up to `Capacity` moves, held without the heap.
template <int Capacity>
class MoveList {  // NOLINT(cppcoreguidelines-pro-type-member-init): only the used part is written
public:
    void push_back(Move move) { moves_[size_++] = move; }

    int size() const { return static_cast<int>(size_); }
    bool empty() const { return size_ == 0; }
    Move operator[](int index) const { return moves_[static_cast<std::size_t>(index)]; }
    Move* begin() { return moves_.data(); }
    Move* end() { return moves_.data() + size_; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

private:
    std::array<Move, static_cast<std::size_t>(Capacity)> moves_;
    std::size_t size_ = 0;
};

}  // namespace inarow
