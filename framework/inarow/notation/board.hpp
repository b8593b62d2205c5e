/// @file
/// Boards as text, in the forms that people and programs write.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <inarow/game.hpp>
#include <inarow/notation/board_layout.hpp>
#include <inarow/notation/moves.hpp>

namespace inarow {

/// The longest text that is read as a board.
inline constexpr std::size_t max_board_bytes = std::size_t{64} << 10U;

/// How a board written as one flat list runs.
enum class CellOrder {
    unknown,
    rows,     ///< Row by row from the top, as in Kaggle's ConnectX.
    columns,  ///< Column by column from the bottom, as in the UCI data set.
};

/// Settles what the text of a board leaves in doubt.
struct BoardFormat {
    std::string symbols;  ///< The first player's, the second's and the empty cell's, as in `xob`.
    CellOrder order = CellOrder::unknown;
};

/// The board as rows of `X`, `O` and `.`, top row first.
template <GameType Game>
std::string board_text(const Game& game, const PositionOf<Game>& position) {
    std::string text;
    for (int row = 0; row < game.rows(); ++row) {
        for (int column = 0; column < game.columns(); ++column) {
            text += symbol(game.board(position).at({row, column}));
        }
        text += '\n';
    }
    return text;
}

namespace detail {

inline std::string flat_to_rows(const std::string& cells, const Rules& rules, CellOrder order) {
    if (order == CellOrder::unknown && rules.has_gravity() && rules.width > 1) {
        throw Error(
            "a flat list of cells runs by rows from the top in some sources and by columns from "
            "the bottom in others: give the order, rows or columns");
    }
    if (order != CellOrder::columns) return cells;
    std::string by_rows;
    for (int row = rules.height - 1; row >= 0; --row) {
        for (int column = 0; column < rules.width; ++column) {
            const int index = column * rules.height + row;
            by_rows += cells[static_cast<std::size_t>(index)];
        }
    }
    return by_rows;
}

// One character for each cell, in reading order.
inline std::string read_cells(std::string_view original, const Rules& rules, CellOrder order) {
    if (original.size() > max_board_bytes) throw Error("a board may take at most 64 kB of text");
    const std::string text = without_brackets(one_byte_symbols(original));
    if (trim(text).empty()) throw Error("there is no board: the text is empty");

    if (rules.height > 1 && trim(text).find_first_of("\n/") == std::string_view::npos) {
        std::string flat(trim(text));
        for (const std::string_view label : {",win", ",loss", ",draw"})
            replace_all(flat, label, "");
        flat = without(flat, " \t,;");
        if (std::ssize(flat) == rules.cells()) return flat_to_rows(flat, rules, order);
    }
    const std::vector<std::string_view> lines = row_lines(text, rules);
    if (std::ssize(lines) != rules.height) {
        throw Error("the board has " + std::to_string(lines.size()) + " rows, and this game has " +
                    std::to_string(rules.height));
    }
    std::string cells;
    for (const SymbolRow& row : read_rows(lines, rules)) cells += row;
    return cells;
}

// The symbols of the first and second player. Every other symbol in `cells` is an empty cell.
inline std::string find_players(const std::string& cells, const std::string& given) {
    const std::string marks = without(cells, ".-_");
    if (!given.empty()) {
        const std::string symbols = one_byte_symbols(given == "1-10" ? "1~0" : given);
        if (symbols.size() != 3 || symbols[0] == symbols[1]) {
            throw Error(
                "give three symbols: the first player's, the second's and the empty cell's");
        }
        if (without(marks, symbols).empty()) return symbols.substr(0, 2);
        throw Error("the board has " + in_quotes(without(marks, symbols).substr(0, 1)) +
                    ", which is not among the symbols given");
    }
    const bool has_blanks = marks.size() < cells.size();
    for (std::string pair : {"xo", "ry", "ru", "12", "1~", "@%"}) {
        const std::string rest = without(marks, pair);
        const auto first = std::ranges::count(marks, pair[0]);
        const auto second = std::ranges::count(marks, pair[1]);
        if (rest.empty() && !has_blanks && second > first + 1) break;  // `o` or a circle as blank?
        if (!rest.empty()) {
            // One more symbol can be the empty cell, if nothing else is and it cannot be a piece.
            const bool blank = (first > 0 && second > 0) || rest[0] == '@' || rest[0] == '%' ||
                               (rest[0] == '0' && (pair[0] == '1' || rest == marks));
            if (has_blanks || !blank || !without(rest, rest.substr(0, 1)).empty() ||
                !without(rest, "0ob@%").empty()) {
                continue;
            }
        }
        if (pair[0] == 'r' && second == first + 1) std::swap(pair[0], pair[1]);
        return pair;
    }
    if (const std::string strange = without(marks, "xoryub012~@%"); !strange.empty()) {
        const bool ascii = static_cast<unsigned char>(strange[0]) < 0x80;
        throw Error((ascii ? in_quotes(strange.substr(0, 1)) : "a symbol") +
                    " on the board is neither a piece nor an empty cell that is known here: give "
                    "the symbols");
    }
    throw Error(
        "it is not clear which symbols are pieces (O, 0 and b mean an empty cell in some sources "
        "and a piece in others): give the symbols");
}

// Whether one of the waiter's pieces can have been the last, with no line before it.
template <GameType Game>
bool has_last_move(const Game& game, const PositionOf<Game>& position) {
    using Bits = typename Game::Bits;
    const Bits covered = game.has_gravity() ? position.occupied() >> 1 : Bits{};
    bool found = false;
    for_each_bit(position.waiter & ~covered, [&](int square) {
        found = found || !Bitboard::has_line(game, position.waiter ^ bit<Bits>(square));
    });
    return found;
}

}  // namespace detail

/// The position with these pieces. Throws an Error if pieces float, the players have not taken
/// turns, or play went on after a line.
template <GameType Game>
PositionOf<Game> make_position(const Game& game, const typename Game::Bits& x,
                               const typename Game::Bits& o) {
    const auto floating = (x | o) & ~((x | o) << 1 | game.bottom());
    if (game.has_gravity() && any(floating)) {
        throw Error("the piece on " + cell_name(game.rules(), game.cell_of(lowest_bit(floating))) +
                    " has nothing under it (the top row comes first)");
    }
    const int lead = count_bits(x) - count_bits(o);
    if (!game.pops() && lead != 0 && lead != 1) {
        throw Error("X has " + std::to_string(count_bits(x)) + " pieces and O has " +
                    std::to_string(count_bits(o)) + ", but X starts and the players take turns");
    }
    // Every move, a pop too, changes the number of pieces by one, so that number gives the turn.
    const int ply = count_bits(x | o);
    PositionOf<Game> position{ply % 2 == 0 ? x : o, ply % 2 == 0 ? o : x, ply};
    const Piece next = position.to_move();
    const Piece last = opponent(next);
    if (!game.pops() && Bitboard::has_line(game, position.mover)) {
        throw Error(std::string(1, symbol(last)) + " moved after " + symbol(next) + " had a line");
    }
    if (!game.pops() && ply > 0 && !detail::has_last_move(game, position)) {
        throw Error(std::string("no piece of ") + symbol(last) +
                    " can have been the last move: it is covered, or the game was over before it");
    }
    if (game.made_line(last, position.waiter, position.mover, position.waiter)) {
        position.status = won_by(game.misere() ? next : last);
    } else if (game.pops() &&
               game.made_line(next, position.mover, position.waiter, position.mover)) {
        position.status = won_by(next);
    } else if (!game.pops() && !any(game.open_cells(position))) {
        position.status = Status::draw;
    }
    return position;
}

/// Reads a picture of a board, top row first. Throws an Error that names any fault or doubt.
template <GameType Game>
PositionOf<Game> parse_board(const Game& game, std::string_view text,
                             const BoardFormat& format = {}) {
    using Bits = typename Game::Bits;
    const std::string cells = detail::read_cells(text, game.rules(), format.order);
    const std::string players = detail::find_players(cells, format.symbols);
    Bits x{};
    Bits o{};
    for (int index = 0; const char cell : cells) {
        const Bits at = bit<Bits>(game.square_of({index / game.columns(), index % game.columns()}));
        if (cell == players[0]) x |= at;
        if (cell == players[1]) o |= at;
        ++index;
    }
    return make_position(game, x, o);
}

}  // namespace inarow
