/// @file
/// JSON as the programs write it, and read it back with messages that name the key at fault.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include <inarow/rules/rules.hpp>

namespace inarow {

/// Keys keep the order in which they were added.
using Json = nlohmann::ordered_json;

/// Indented, with a final newline. Bytes that are not UTF-8 are replaced.
std::string json_text(const Json& json);

/// @name Reading
/// Each throws an Error if the text is not JSON, or the key is missing or has another type.
/// @{
Json parse_json(std::string_view text);
const Json& field(const Json& object, const char* key, Json::value_t type);
std::string text_field(const Json& object, const char* key);
int integer_field(const Json& object, const char* key);
Rules rules_from_json(const Json& object);
/// @}

Json rules_json(const Rules& rules);

}  // namespace inarow
