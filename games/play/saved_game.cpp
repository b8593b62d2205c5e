#include "games/play/saved_game.hpp"

#include <fmt/format.h>

#include <inarow/notation/board.hpp>

#include "games/catalogue/json.hpp"

namespace inarow {
namespace {
constexpr int saved_game_version = 1;
}

AnyRecord SavedGame::replay(const AnyGame& game) const {
    AnyRecord record(game, board.empty() ? game.start() : parse_board(game, board, {"xo.", {}}));
    play_moves(record, moves);
    return record;
}

SavedGame saved_game(const AnyRecord& record, const std::array<std::string, 2>& players) {
    const AnyGame& game = record.game();
    const AnyPosition& start = record.positions().front();
    return {game.rules(), start == game.start() ? "" : board_text(game, start),
            move_list(game, record.moves()), players};
}

std::string write_saved_game(const SavedGame& game) {
    Json json{{"format", "inarow-game"},
              {"version", saved_game_version},
              {"rules", rules_json(game.rules)},
              {"x", game.players[0]},
              {"o", game.players[1]},
              {"moves", game.moves}};
    if (!game.board.empty()) json["board"] = game.board;
    return json_text(json);
}

SavedGame read_saved_game(std::string_view text) {
    const Json json = parse_json(text);
    if (!json.is_object() || !json.contains("format") || json["format"] != "inarow-game") {
        throw Error("this is not a game saved by inarow");
    }
    const int version = integer_field(json, "version");
    if (version != saved_game_version) {
        throw Error(fmt::format(
            "it has format version {}, and this inarow reads version {}: upgrade inarow", version,
            saved_game_version));
    }
    return {rules_from_json(field(json, "rules", Json::value_t::object)),
            json.contains("board") ? text_field(json, "board") : "",
            text_field(json, "moves"),
            {text_field(json, "x"), text_field(json, "o")}};
}

}  // namespace inarow
