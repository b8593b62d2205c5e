/// @file
/// A win check chosen at run time.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include <inarow/win/bitboard.hpp>
#include <inarow/win/directional.hpp>
#include <inarow/win/recursive.hpp>
#include <inarow/win/user.hpp>

namespace inarow {

/// One of the built-in checks, or a student's function.
class AnyCheck {
public:
    enum class Kind { bitboard, directional, recursive, user };
    using Function = std::function<bool(const Grid&, Piece, Cell)>;

    AnyCheck() = default;
    explicit AnyCheck(Kind built_in) : kind_(built_in) {}
    explicit AnyCheck(Function has_won) : kind_(Kind::user), has_won_(std::move(has_won)) {}

    Kind kind() const { return kind_; }

    /// Whether has_won() is the one to ask, rather than find_line().
    bool uses_grid() const { return kind_ == Kind::user; }

    bool has_won(const Grid& grid, Piece piece, Cell last) const {
        return has_won_(grid, piece, last);
    }

    template <BoardType Board, Isa Level>
    bool made_line(const Board& board, Piece piece, const typename Board::Bits& moved,
                   IsaTag<Level> isa) const {
        if (kind_ == Kind::bitboard) return Bitboard::made_line(board, piece, moved, isa);
        return find_line(board, piece).has_value();
    }

    // Out of line, so that the slow checks are not copied into every fast loop.
    template <BoardType Board>
    [[gnu::noinline]] std::optional<Line> find_line(Board board, Piece piece) const {
        if (kind_ == Kind::directional) return DirectionalHelpers::find_line(board, piece);
        if (kind_ == Kind::recursive) return RecursiveWalk::find_line(board, piece);
        return Bitboard::find_line(board, piece);
    }

private:
    Kind kind_ = Kind::bitboard;
    Function has_won_;
};

}  // namespace inarow
