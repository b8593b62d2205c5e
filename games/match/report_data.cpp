#include <cmath>

#include <boost/algorithm/string/replace.hpp>

#include <inarow/notation/moves.hpp>

#include "games/base/paths.hpp"
#include "games/catalogue/games.hpp"
#include "games/catalogue/json.hpp"
#include "games/match/report.hpp"
#include "games/ui/picture.hpp"

namespace inarow::match {
namespace {

constexpr int results_version = 1;

Json standing_json(const Results& results, const Standing& row) {
    return {{"rank", row.rank},
            {"player", results.name(row.entry)},
            {"wins", row.wins},
            {"draws", row.draws},
            {"losses", row.losses},
            {"forfeits", row.forfeits},
            {"points", row.points()},
            {"rating", std::lround(row.rating)},
            {"margin", std::lround(row.margin)},
            {"clear_lead", row.clear_lead}};
}

Json played_json(const Results& results, const Played& game) {
    Json json{{"x", results.name(game.x)},
              {"o", results.name(game.o)},
              {"winner", nullptr},
              {"moves", game.moves},
              {"opening", game.opening}};
    if (game.winner != Piece::none) json["winner"] = game.winner == Piece::x ? "x" : "o";
    for (const Cell cell : game.line) json["line"].push_back(cell_name(results.terms.rules, cell));
    if (!game.forfeit.empty()) {
        json["forfeit"] = {{"reason", game.forfeit},
                           {"board", rows_of(final_grid(results.terms.rules, game))}};
    }
    return json;
}

Json shareable_json(const Results& results) {
    const Terms& terms = results.terms;
    Json standings = Json::array();
    for (const Standing& row : results.standings) standings.push_back(standing_json(results, row));
    Json absent = Json::array();
    for (const Absentee& absentee : results.field.absentees) {
        absent.push_back({{"player", absentee.name}});
    }
    Json json{{"version", results_version},
              {"game", game_arguments(terms.rules)},
              {"description", describe(terms.rules)},
              {"rules", rules_json(terms.rules)},
              {"games_per_pair", terms.games_per_pair},
              {"seed", terms.seed},
              {"move_time_ms", terms.move_time.count()},
              {"repeated_games", count_repeats(results.games)},
              {"standings", std::move(standings)},
              {"absent", std::move(absent)}};
    Json& games = json["games"];
    for (const Played& game : results.games) games.push_back(played_json(results, game));
    return json;
}

}  // namespace

std::string results_json(const Results& results) {
    Json json = shareable_json(results);
    // A compiler's message quotes the code, so the page goes without it.
    for (std::size_t index = 0; const Absentee& absentee : results.field.absentees) {
        json["absent"][index++]["reason"] = absentee.reason;
    }
    return json_text(json);
}

std::string results_page(const Results& results) {
    // With no `<` left, nothing in the data can end the script element that holds it.
    const std::string data = boost::replace_all_copy(
        shareable_json(results).dump(-1, ' ', false, Json::error_handler_t::replace), "<",
        "\\u003c");
    std::string page = read_text(shared_path("data/match/page.html"));
    for (const char* part : {"page.css", "page.js"}) {
        boost::replace_first(page, std::string("/* ") + part + " */",
                             read_text(shared_path("data/match") / part));
    }
    boost::replace_first(page, "/* data */", data);
    return page;
}

}  // namespace inarow::match
