/// @file
/// Moves as text, in the forms that people write.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <inarow/error.hpp>
#include <inarow/game.hpp>
#include <inarow/notation/text.hpp>
#include <inarow/record.hpp>

namespace inarow {

/// The most moves that a list may hold. Only pop-out games can outlast the cells of a board.
inline constexpr std::size_t max_moves = 10'000;

/// The number of the first column (or, on a board of up to 9 cells, of the first cell).
enum class CountFrom { zero, one };

/// A cell's name, such as `b2`. The bottom left is `a1`.
inline std::string cell_name(const Rules& rules, Cell cell) {
    return static_cast<char>('a' + cell.column) + std::to_string(rules.height - cell.row);
}

/// A move's name: `4`, `p4` or `draw` with gravity, and a cell's name without.
template <GameType Game>
std::string move_name(const Game& game, Move move) {
    if (move.kind == Move::Kind::draw) return "draw";
    const Cell cell = game.cell_of(move);
    if (!game.has_gravity()) return cell_name(game.rules(), cell);
    std::string name = move.kind == Move::Kind::pop ? "p" : "";
    return name += std::to_string(cell.column + 1);
}

/// A list of moves with no spaces in it: run together where that is clear, else with commas.
template <GameType Game>
std::string move_list(const Game& game, std::span<const Move> moves) {
    const bool commas = !game.has_gravity() || game.pops() || game.columns() > 9;
    std::string text;
    for (const Move move : moves) {
        if (commas && !text.empty()) text += ',';
        text += move_name(game, move);
    }
    return text;
}

namespace detail {

// Whether each digit of `4453` is a move of its own.
constexpr bool single_digits(const Rules& rules) {
    return rules.has_gravity() ? rules.width <= 9 : rules.cells() <= 9;
}

// How much of `word`, which has no separators, is its first move.
inline std::size_t first_move_length(const Rules& rules, std::string_view word) {
    if (is_digit(word[0]) && single_digits(rules)) return 1;
    const auto digits = static_cast<std::size_t>(
        std::find_if_not(word.begin() + 1, word.end(), is_digit) - word.begin());
    if (word.starts_with("draw")) return 4;
    if (is_digit(word[0])) return digits;
    if (!is_letter(word[0])) return word.size();
    if (word[0] == 'p' && rules.placement == Placement::pop_out && digits > 1) {
        return single_digits(rules) ? 2 : digits;
    }
    if (digits > 1) return digits;
    // Bare letters are columns, unless one is past the board: then this is some other word.
    const bool columns =
        rules.has_gravity() && std::ranges::all_of(word.substr(0, 40), [&](char letter) {
            return is_letter(letter) && letter - 'a' < rules.width;
        });
    return columns ? 1 : word.size();
}

// The number that `digits` spells, or -1 for anything else.
inline int to_number(std::string_view digits) {
    int number = -1;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return result.ptr == digits.data() + digits.size() ? number : -1;
}

}  // namespace detail

/// A phrase that says how moves are written, such as "columns are 1 to 7".
inline std::string how_to_move(const Rules& rules, CountFrom from = CountFrom::one) {
    const int first = from == CountFrom::one ? 1 : 0;
    if (!rules.has_gravity()) {
        std::string text = "cells are a1 to " + cell_name(rules, {0, rules.width - 1});
        if (detail::single_digits(rules)) {
            text += ", or " + std::to_string(first) + " to " +
                    std::to_string(rules.cells() - 1 + first) + " in reading order";
        }
        return text;
    }
    std::string text =
        "columns are " + std::to_string(first) + " to " + std::to_string(rules.width - 1 + first);
    if (rules.width > 9) text += ", with commas or spaces between moves";
    if (rules.placement == Placement::pop_out) text += ", and p4 pops column 4";
    return text;
}

namespace detail {

// What one word asks for, before the pieces are looked at. A drop leaves the row open.
struct Request {
    Move::Kind kind = Move::Kind::place;
    Cell cell;
    bool drop = false;
};

inline Request read_request(const Rules& rules, std::string_view word, CountFrom from) {
    const int first = from == CountFrom::one ? 1 : 0;
    const bool pops = rules.placement == Placement::pop_out;
    const auto refuse = [&](const char* problem) {
        return Error(in_quotes(word) + problem + ": " + how_to_move(rules, from));
    };
    if (word == "draw" && pops) return {Move::Kind::draw, {}, false};
    if (word.empty()) throw refuse(" is not a move");

    const auto digits = [](std::string_view text) {
        return !text.empty() && std::ranges::all_of(text, is_digit);
    };
    const std::string_view tail = word.substr(1);
    const int bottom = rules.height - 1;
    Request request;
    if (digits(word) || (word[0] == '-' && digits(tail))) {
        if (!rules.has_gravity() && !single_digits(rules)) throw refuse(" is not a cell");
        const int index = std::max(to_number(word), -1) - first;
        request = rules.has_gravity() || index < 0
                      ? Request{Move::Kind::place, {bottom, index}, true}
                      : Request{Move::Kind::place, {index / rules.width, index % rules.width}};
    } else if (word[0] == 'p' && pops && digits(tail)) {
        request = {Move::Kind::pop, {bottom, to_number(tail) - first}};
    } else if (is_letter(word[0]) && digits(tail)) {
        request.cell = {rules.height - to_number(tail), word[0] - 'a'};
    } else if (is_letter(word[0]) && tail.empty() && rules.has_gravity()) {
        request = {Move::Kind::place, {bottom, word[0] - 'a'}, true};
    } else {
        throw refuse(" is not a move");
    }
    const auto [row, column] = request.cell;
    if (row < 0 || row >= rules.height || column < 0 || column >= rules.width) {
        throw refuse(is_letter(word[0]) && tail.empty() ? " is not a move" : " is off the board");
    }
    return request;
}

}  // namespace detail

/// Splits a list into one lower-case word for each move. `-` is the empty list.
inline std::vector<std::string> split_moves(const Rules& rules, std::string_view text) {
    const std::string lower = lower_case(text);
    std::vector<std::string> words;
    if (trim(lower) == "-") return words;
    for (std::string_view word : split(lower, " \t\r\n,;[](){}'\"")) {
        while (!word.empty()) {
            if (words.size() == max_moves) throw Error("a list may hold at most 10000 moves");
            const std::size_t length = detail::first_move_length(rules, word);
            words.emplace_back(word.substr(0, length));
            word.remove_prefix(length);
        }
    }
    return words;
}

/// Whether a list shows that it counts from 0: it has a 0 among other moves, and no number that
/// only counting from 1 would explain.
inline bool counts_from_zero(const Rules& rules, std::string_view text) {
    const std::vector<std::string> words = split_moves(rules, text);
    const auto has = [&](const std::string& word) { return std::ranges::count(words, word) > 0; };
    return words.size() > 1 && has("0") &&
           !has(std::to_string(rules.has_gravity() ? rules.width : rules.cells()));
}

/// The legal move that `text` names. Throws an Error that says why, if there is none.
template <GameType Game>
Move parse_move(const Game& game, const PositionOf<Game>& position, std::string_view text,
                CountFrom from = CountFrom::one) {
    if (position.over()) throw Error("the game is already over");
    const auto [kind, cell, drop] =
        detail::read_request(game.rules(), lower_case(trim(text)), from);
    const auto open = game.open_cells(position);
    const auto column = [&, index = cell.column] {
        return "column " + std::to_string(index + (from == CountFrom::one ? 1 : 0));
    };
    if (kind == Move::Kind::draw) {
        if (any(open)) throw Error("a draw can be claimed only on a full board");
        return Move::draw();
    }
    if (drop) {
        const auto landing = open & game.column(cell.column);
        if (!any(landing)) throw Error(column() + " is full");
        return Move::place(lowest_bit(landing));
    }
    const int square = game.square_of(cell);
    if (kind == Move::Kind::pop) {
        if (has_bit(position.mover, square)) return Move::pop(square);
        throw Error("the bottom of " + column() + " does not hold " + symbol(position.to_move()));
    }
    if (has_bit(open, square)) return Move::place(square);
    throw Error(cell_name(game.rules(), cell) +
                (has_bit(position.occupied(), square) ? " is taken" : " cannot be played yet"));
}

namespace detail {
// parse_move() for move `index` of a list.
template <GameType Game>
Move parse_listed(const Game& game, const PositionOf<Game>& position,
                  const std::vector<std::string>& words, std::size_t index, CountFrom from) {
    try {
        return parse_move(game, position, words[index], from);
    } catch (const Error& error) {
        throw Error("move " + std::to_string(index + 1) + " (" + in_quotes(words[index]) +
                    "): " + error.what());
    }
}
}  // namespace detail

/// Plays a list of moves. An Error names the move at fault.
template <GameType Game>
void play_moves(Record<Game>& record, std::string_view text, CountFrom from = CountFrom::one) {
    const std::vector<std::string> words = split_moves(record.game().rules(), text);
    for (std::size_t index = 0; index < words.size(); ++index) {
        record.play(detail::parse_listed(record.game(), record.position(), words, index, from));
    }
}

/// The position after a list of moves, such as `4453`. Unlike a Record, it ignores repetition.
template <GameType Game>
PositionOf<Game> position_after(const Game& game, std::string_view text,
                                CountFrom from = CountFrom::one) {
    const std::vector<std::string> words = split_moves(game.rules(), text);
    PositionOf<Game> position = game.start();
    for (std::size_t index = 0; index < words.size(); ++index) {
        position = game.play(position, detail::parse_listed(game, position, words, index, from));
    }
    return position;
}

}  // namespace inarow
