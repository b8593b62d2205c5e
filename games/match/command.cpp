#include "games/match/command.hpp"

#include <limits>

#include <fmt/format.h>

#include "games/base/interrupt.hpp"
#include "games/base/numbers.hpp"
#include "games/base/text.hpp"
#include "games/host/user_player.hpp"
#include "games/match/report.hpp"
#include "games/match/round_robin.hpp"
#include "games/match/schedule.hpp"

namespace inarow::match {
namespace {

std::chrono::milliseconds parse_move_time(std::string_view text) {
    const auto time = std::chrono::ceil<std::chrono::milliseconds>(parse_time(text, "--time"));
    if (time.count() >= host::tick_milliseconds && time <= std::chrono::minutes(1)) return time;
    throw Error(fmt::format("--time must be from 10ms to 60s, not {}s",
                            std::chrono::duration<double>(time).count()));
}

}  // namespace

MatchCommand::MatchCommand(cli::Options& options, std::size_t games_per_pair)
    : terms_{.games_per_pair = games_per_pair} {
    options.number("games", terms_.games_per_pair, std::size_t{1}, max_games,
                   fmt::format("games for each pair (default: {})", games_per_pair).c_str());
    options.seed(terms_.seed, "another seed gives other openings (default: 1)");
    options.number(
        "opening", terms_.opening_moves, 0, 40,
        "random moves that start each game (default: 2, or more if the games need them)");
    options.value("time", "TIME", "a file's processor time for one move (default: 500ms)",
                  [this](const std::string& text) { terms_.move_time = parse_move_time(text); });
    options.threads(threads_);
    options.text("out", "DIR", folder_,
                 "write match.html and match.json there, and resume from what is there");
    options.flag("json", json_, "print the results as JSON");
    options.flag("unconfined", unconfined_, "run files with no sandbox: only for code you trust");
}

host::Build MatchCommand::build() const {
    return host::player_build(unconfined_ ? host::Confinement::none
                                          : host::Confinement::bubblewrap);
}

Field MatchCommand::enrol(const Rules& rules, std::span<const Applicant> applicants,
                          const host::Build& build) {
    terms_.rules = rules;
    require_playable_size(applicants.size(), terms_);
    catch_interrupts();
    return match::enrol(applicants, terms_, build, threads_);
}

void MatchCommand::run(Field field) const {
    if (terms_.games_per_pair % 2 != 0) {
        fmt::print(stderr, "With an odd --games, one of each pair moves first more often.\n");
    }
    Results results{terms_, std::move(field)};
    const std::vector<Entry>& entries = results.field.entries;
    results.games = play_round_robin(entries, terms_, threads_,
                                     folder_ ? *folder_ / "match.journal" : fs::path());
    results.standings = standings_of(entries.size(), results.games);
    const std::string json = json_ || folder_ ? results_json(results) : "";
    if (folder_) {
        write_file(*folder_ / "match.json", json);
        write_file(*folder_ / "match.html", results_page(results));
    }
    fmt::print("{}", json_ ? json : results_text(results, Style(stdout)));
    if (folder_ && !json_) {
        fmt::print("\nFor the cross table and every game, open {}\n",
                   printable((*folder_ / "match.html").string()));
    }
}

}  // namespace inarow::match
