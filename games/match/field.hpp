/// @file
/// From names and source files to players that are ready.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "games/match/match.hpp"

namespace inarow::match {

/// A request to play. With no source, the name is that of a built-in player.
struct Applicant {
    std::string name;
    std::optional<host::Source> source;
};

/// The applicant that a word on a command line names. Throws an Error if a file is unreadable.
Applicant applicant_named(const std::string& word);

/// Compiles every source, on all cores. One that does not compile or load becomes an Absentee.
/// A name that is taken gets a number: `random`, `random (2)`.
/// Throws an Error for an unknown built-in player, or for rules that a file cannot play.
Field enrol(std::span<const Applicant> applicants, const Terms& terms, const host::Build& build,
            std::size_t threads);

}  // namespace inarow::match
