/// @file
/// Games, rules and win checks by name.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include <inarow/rules/rules.hpp>

#include "games/base/names.hpp"
#include "games/engine/any.hpp"

namespace inarow {

inline constexpr auto placement_names = std::to_array<Named<Placement>>({
    {"gravity", Placement::gravity},
    {"anywhere", Placement::anywhere},
    {"popout", Placement::pop_out},
});

inline constexpr auto wrap_names = std::to_array<Named<Wrap>>({
    {"none", Wrap::none},
    {"columns", Wrap::columns},
    {"both", Wrap::both},
});

inline constexpr auto win_check_names = std::to_array<Named<AnyCheck::Kind>>({
    {"directional", AnyCheck::Kind::directional, "Four helpers, asked at every cell"},
    {"recursive", AnyCheck::Kind::recursive, "A recursive walk from every cell"},
    {"bitboard", AnyCheck::Kind::bitboard, "Shifts and ANDs (the default)"},
});

/// The variants, in the order of `inarow list`.
std::span<const Named<Rules>> named_games();

/// The rules of a variant. Throws an Error, with a suggestion, for an unknown name.
Rules rules_named(std::string_view name);

/// The words that select these rules on a command line, such as `connect4 --width 8`.
std::string game_arguments(const Rules& rules);

/// The rules in a phrase, such as "7x6, 4 in a row, pieces fall".
std::string describe(const Rules& rules);

}  // namespace inarow
