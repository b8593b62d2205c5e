// What the move, board and saved-game parsers must do with any bytes at all. The tests and the
// fuzzer share it.
#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <inarow/notation/board.hpp>

#include "games/play/saved_game.hpp"

namespace inarow::test {

inline void expect(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

// The first byte of an input chooses its game.
inline AnyGame game_for(char byte) {
    constexpr Placement anywhere = Placement::anywhere;
    static constexpr auto all = std::to_array<Rules>({
        {},
        {3, 3, 3, anywhere},
        {4, 2, 3, Placement::pop_out},
        {12, 3, 4},
        {26, 26, 5, anywhere},
        {1, 1, 2},
        {4, 4, 3, anywhere, Wrap::both, true, true},
        {17, 1, 3, Placement::pop_out, Wrap::columns},
        {1, 5, 2, anywhere},
        {2, 2, 2},
    });
    return AnyGame(all.at(static_cast<unsigned char>(byte) % all.size()));
}

// An Error is a fair answer to any text. Nothing else may be thrown.
template <typename Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
    try {
        return parse();
    } catch (const Error& error) {
        expect(!std::string_view(error.what()).empty(), "a refusal has no message");
        return std::nullopt;
    }
}

// Each of these returns whether the text was accepted.

inline bool try_moves(const AnyGame& game, std::string_view text, CountFrom from) {
    const auto record = unless_refused([&] {
        AnyRecord played(game);
        play_moves(played, text, from);
        return played;
    });
    if (!record) return false;
    for (std::size_t ply = 0; ply < record->moves().size(); ++ply) {
        expect(game.legal(record->positions()[ply], record->moves()[ply]), "an illegal move");
    }
    AnyRecord again(game);
    play_moves(again, move_list(game, record->moves()));
    expect(again.moves() == record->moves(), "the moves change when written and read");
    return true;
}

inline bool try_board(const AnyGame& game, std::string_view text, const BoardFormat& format) {
    const auto position = unless_refused([&] { return parse_board(game, text, format); });
    if (!position) return false;
    expect(!any(position->mover & position->waiter) && !any(position->occupied() & ~game.all()),
           "pieces overlap or are off the board");
    const SavedGame saved = saved_game(AnyRecord(game, *position), {"human", "human"});
    expect(read_saved_game(write_saved_game(saved)).replay(game).position() == *position,
           "the board changes when saved and resumed");
    return true;
}

inline bool try_saved_game(std::string_view text) {
    const auto saved = unless_refused([&] { return read_saved_game(text); });
    const auto record =
        saved ? unless_refused([&] { return saved->replay(AnyGame(saved->rules)); }) : std::nullopt;
    if (!record) return false;
    const SavedGame again = read_saved_game(write_saved_game(saved_game(*record, saved->players)));
    expect(again.replay(AnyGame(again.rules)).position() == record->position() &&
               again.players == saved->players,
           "the game changes when saved and resumed");
    return true;
}

// `m`, `b` or `{` chooses the parser. The first two are followed by a byte for the game and a byte
// for the options, and `b` may then have a line of symbols. Throws if a parser misbehaves.
inline bool try_parser(std::string_view input) {
    if (input.starts_with('{')) return try_saved_game(input);
    if (input.size() < 3) return false;
    const AnyGame game = game_for(input[1]);
    const auto options = static_cast<unsigned char>(input[2]);
    std::string_view text = input.substr(3);
    if (input[0] == 'm')
        return try_moves(game, text, options % 2 == 0 ? CountFrom::one : CountFrom::zero);
    BoardFormat format{.order = static_cast<CellOrder>(options % 3)};
    if (options % 2 != 0) {
        format.symbols = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(format.symbols.size() + 1, text.size()));
    }
    return try_board(game, text, format);
}

// Inputs that are accepted, from which others are made. `2` is Connect Four and `3` tic-tac-toe.
inline const auto parser_seeds = std::to_array<std::string>({
    "m204453",
    "m21[3, 3, 4, 2]",
    "m20d1 D2 ddec",
    "m30b2a1 9",
    "m401,2,p1,p2",
    "m5012;11 10",
    "m60z26a1 m13",
    "b30X.O\n.X.\n..O\n",
    "b30x|o| \n-+-+-\n |x| \n-+-+-\n | | \n",
    "b30[[1, 0, -1], [0, 1, 0], [0, 0, 0]]",
    "b33xob\nx,o,b,b,x,b,b,b,b,win",
    "b30  a b c\n3 X . .\n2 . O .\n1 . . .\n",
    "b30[x][ ][o]\n[ ][ ][ ]\n[ ][ ][ ]",
    "b20......./......./......./......./...🟡.../...🔴...",
    "b40..../xo..",
    "b;0+--+\n|  |\n|x |\n+--+\n",
    R"({"format": "inarow-game", "version": 1, "x": "human", "o": "fork", "moves": "1,p3", "board": "....\n.xo.",
        "rules": {"width": 4, "height": 2, "connect": 3, "placement": "popout", "wrap": "none",
                  "misere": false, "exact": false}})",
});

}  // namespace inarow::test
