#include "games/catalogue/json.hpp"

#include <fmt/format.h>

#include "games/catalogue/games.hpp"

namespace inarow {

std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json parse_json(std::string_view text) {
    // Copying or comparing a value recurses, so a file must not choose how deep.
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > 32) throw Error("it is nested too deeply");
        return true;
    };
    try {
        return Json::parse(text, limit_depth);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw Error(fmt::format("it is not valid JSON:{}", what.substr(what.find(']') + 1, 200)));
    }
}

const Json& field(const Json& object, const char* key, Json::value_t type) {
    const auto found = object.find(key);
    if (found == object.end()) throw Error(fmt::format("\"{}\" is missing", key));
    if (found->type() != type) {
        throw Error(fmt::format(
            "\"{}\" is {}, but must be of type {}", key, found->dump().substr(0, 40),
            type == Json::value_t::number_unsigned ? "whole number" : Json(type).type_name()));
    }
    return *found;
}

std::string text_field(const Json& object, const char* key) {
    return field(object, key, Json::value_t::string).get<std::string>();
}

int integer_field(const Json& object, const char* key) {
    const auto value = field(object, key, Json::value_t::number_unsigned).get<std::uint64_t>();
    if (!std::in_range<int>(value)) throw Error(fmt::format("\"{}\" is too large", key));
    return static_cast<int>(value);
}

Json rules_json(const Rules& rules) {
    return {{"width", rules.width},
            {"height", rules.height},
            {"connect", rules.connect},
            {"placement", name_of(placement_names, rules.placement)},
            {"wrap", name_of(wrap_names, rules.wrap)},
            {"misere", rules.misere},
            {"exact", rules.exact}};
}

Rules rules_from_json(const Json& object) {
    const Rules rules{integer_field(object, "width"),
                      integer_field(object, "height"),
                      integer_field(object, "connect"),
                      value_named(placement_names, text_field(object, "placement"), "placement"),
                      value_named(wrap_names, text_field(object, "wrap"), "wrap"),
                      field(object, "misere", Json::value_t::boolean).get<bool>(),
                      field(object, "exact", Json::value_t::boolean).get<bool>()};
    validate(rules);
    return rules;
}

}  // namespace inarow
