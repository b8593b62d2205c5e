/// @file
/// Looking things up by a name that a person typed.
#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <span>
#include <string_view>
#include <vector>

namespace inarow {

/// One row of a table of names.
template <std::copyable Value>
struct Named {
    std::string_view name;
    Value value;
    std::string_view summary = {};
};

/// The index of `typed` among `names`, ignoring letter case, `-`, `_` and spaces.
/// Throws an Error that suggests the nearest name. `kind` is what the names are, such as "game".
std::size_t find_name(std::span<const std::string_view> names, std::string_view typed,
                      std::string_view kind);

/// The row of a table whose `name` was typed. See find_name().
template <std::ranges::random_access_range Table>
const auto& row_named(const Table& table, std::string_view typed, std::string_view kind) {
    std::vector<std::string_view> names;
    for (const auto& row : table) names.emplace_back(row.name);
    return table[find_name(names, typed, kind)];
}

/// The value in a table of Named rows whose name was typed.
template <std::ranges::random_access_range Table>
auto value_named(const Table& table, std::string_view typed, std::string_view kind) {
    return row_named(table, typed, kind).value;
}

/// The name of a value in a table of Named rows.
template <std::ranges::range Table, std::equality_comparable Value>
constexpr std::string_view name_of(const Table& table, const Value& value) {
    for (const auto& row : table) {
        if (row.value == value) return row.name;
    }
    return {};
}

}  // namespace inarow
