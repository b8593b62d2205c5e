#include "lessons/lab/report/json.hpp"

#include <array>
#include <utility>

namespace inarow::lab {
namespace {

constexpr auto optional_texts = std::to_array<std::pair<const char*, std::string Fault::*>>({
    {"question", &Fault::question},
    {"expected", &Fault::expected},
    {"actual", &Fault::actual},
    {"printed", &Fault::printed},
});

Json picture_json(const Picture& picture) {
    const Grid& grid = picture.grid;
    Json json{{"rows", rows_of(grid)},
              {"connect", grid.connect()},
              {"gravity", grid.has_gravity()},
              {"marked", Json::array()}};
    for (const Cell cell : picture.marked) json["marked"].push_back({cell.row, cell.column});
    if (picture.last) json["last"] = {picture.last->row, picture.last->column};
    return json;
}

Picture picture_from_json(const Json& json) {
    const auto cell_from = [](const Json& pair) { return Cell{pair.at(0), pair.at(1)}; };
    const std::vector<std::string> rows = json.at("rows");
    Picture picture{Grid(static_cast<int>(rows.size()), static_cast<int>(rows.at(0).size()),
                         json.at("connect"), json.at("gravity"))};
    for (int row = 0; const std::string& cells : rows) {
        for (int column = 0; const char cell : cells) {
            if (cell != '.') picture.grid.set(row, column, cell == 'X' ? Piece::x : Piece::o);
            ++column;
        }
        ++row;
    }
    for (const Json& pair : json.at("marked")) picture.marked.push_back(cell_from(pair));
    if (json.contains("last")) picture.last = cell_from(json["last"]);
    return picture;
}

Json fault_json(const Fault& fault) {
    Json json{{"id", fault.id}, {"message", fault.message}};
    if (fault.game) {
        const Rules& rules = fault.game->rules;
        json["game"] = rules.has_gravity() ? "connect4" : "tictactoe";
        json["width"] = rules.width;
        json["height"] = rules.height;
        json["connect"] = rules.connect;
        json["moves"] = fault.game->moves;
    }
    for (const auto& [key, member] : optional_texts) {
        if (!(fault.*member).empty()) json[key] = fault.*member;
    }
    if (fault.picture) json["board"] = picture_json(*fault.picture);
    return json;
}

Fault fault_from_json(const Json& json) {
    Fault fault{text_field(json, "id"), text_field(json, "message")};
    if (json.contains("game")) {
        fault.game = {{json.at("width"), json.at("height"), json.at("connect"),
                       json["game"] == "connect4" ? Placement::gravity : Placement::anywhere},
                      text_field(json, "moves")};
    }
    if (json.contains("board")) fault.picture = picture_from_json(json["board"]);
    for (const auto& [key, member] : optional_texts) fault.*member = json.value(key, "");
    return fault;
}

}  // namespace

Json report_json(const Report& report) {
    Json json{{"verdict", report.passed() ? "pass" : "fail"},
              {"score", report.score()},
              {"faults", Json::array()},
              {"checks", Json::array()},
              {"notes", report.notes}};
    for (const Fault& fault : report.faults) json["faults"].push_back(fault_json(fault));
    for (const CheckResult& check : report.checks) {
        json["checks"].push_back(
            {{"name", check.name}, {"weight", check.weight}, {"credit", check.credit}});
    }
    return json;
}

Report report_from_json(const Json& json) {
    Report report;
    json.at("notes").get_to(report.notes);
    for (const Json& fault : json.at("faults")) report.faults.push_back(fault_from_json(fault));
    for (const Json& check : json.at("checks")) {
        report.checks.push_back(
            {text_field(check, "name"), check.at("weight"), check.at("credit")});
    }
    return report;
}

}  // namespace inarow::lab
