#include <fmt/format.h>

#include "games/catalogue/json.hpp"
#include "games/cli/check_option.hpp"
#include "games/cli/game_options.hpp"
#include "games/commands/commands.hpp"
#include "games/ui/picture.hpp"

namespace inarow::commands {
namespace {

Json position_json(const AnyRecord& record) {
    const AnyGame& game = record.game();
    const AnyPosition& position = record.position();
    const auto side = [](Piece piece) {
        return piece == Piece::none ? Json() : Json(piece == Piece::x ? "x" : "o");
    };
    const char* status = position.winner() != Piece::none ? "won"
                         : position.over()                ? "draw"
                                                          : "playing";
    Json json{{"status", status},
              {"winner", side(position.winner())},
              {"to_move", side(position.over() ? Piece::none : position.to_move())},
              {"rules", rules_json(game.rules())},
              {"moves", move_list(game, record.moves())},
              {"board", split(trim(board_text(game, position)), "\n")},
              {"line", Json::array()},
              {"legal", Json::array()}};
    for (const Cell cell : picture_of(record).marked)
        json["line"].push_back(cell_name(game.rules(), cell));
    for (const Move move : game.moves(position)) json["legal"].push_back(move_name(game, move));
    return json;
}

}  // namespace

cli::Exit show(cli::Options& options) {
    bool json = false;
    bool svg = false;
    const cli::PositionOptions position(options);
    options.flag("json", json, "print JSON");
    options.flag("svg", svg, "print an SVG picture");
    const cli::RulesOptions rules(options);
    cli::CheckOption check(options);
    const auto words = options.parse({"GAME (--moves LIST | --board FILE) [--json | --svg]",
                                      "inarow show connect4 --moves 1122334"},
                                     1);
    if (json && svg) throw Error("give --json or --svg, not both");

    const AnyRecord record = position.record(check.game(rules.rules(words)));
    if (json) {
        fmt::print("{}", json_text(position_json(record)));
    } else if (svg) {
        fmt::print("{}", draw_svg(picture_of(record)));
    } else {
        const Style style(stdout);
        fmt::print("{}\n{}\n", draw_text(picture_of(record), style),
                   describe_status(record, style));
    }
    (void)std::fflush(stdout);
    if (const auto note = cli::dispute(record)) fmt::print(stderr, "{}\n", *note);
    return cli::Exit::success;
}

}  // namespace inarow::commands
