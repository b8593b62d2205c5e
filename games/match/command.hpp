/// @file
/// What `inarow match` and `inarow-lab tournament` share: their options, and running the match.
#pragma once

#include <optional>
#include <span>

#include "games/cli/options.hpp"
#include "games/match/field.hpp"

namespace inarow::match {

/// `--games`, `--seed`, `--opening`, `--time`, `--threads`, `--out`, `--json` and `--unconfined`.
class MatchCommand {
public:
    MatchCommand(cli::Options& options, std::size_t games_per_pair);

    /// How files are to be compiled, under these options.
    host::Build build() const;

    /// Sets the rules, and readies the players. See match::enrol().
    Field enrol(const Rules& rules, std::span<const Applicant> applicants,
                const host::Build& build);

    /// Plays the match, prints its results, and writes them into any `--out` folder.
    void run(Field field) const;

    bool has_folder() const { return folder_.has_value(); }

private:
    Terms terms_;
    std::size_t threads_ = 0;
    std::optional<fs::path> folder_;
    bool json_ = false;
    bool unconfined_ = false;
};

}  // namespace inarow::match
