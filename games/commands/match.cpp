#include <limits>

#include <inarow/error.hpp>

#include "games/base/paths.hpp"
#include "games/cli/game_options.hpp"
#include "games/commands/commands.hpp"
#include "games/match/command.hpp"

namespace inarow::commands {

cli::Exit match(cli::Options& options) {
    inarow::match::MatchCommand command(options, 20);
    const cli::RulesOptions rules_options(options);
    const auto words =
        options.parse({"GAME PLAYER PLAYER... [OPTIONS]",
                       "inarow match connect4 random blocker fork\n"
                       "inarow match connect4 mine.cpp fork --games 200 --out results",
                       "A PLAYER is a built-in one, or a FILE.cpp that defines choose_move."},
                      std::numeric_limits<std::size_t>::max());
    const Rules rules = rules_options.rules(words);
    if (words.size() < 3) {
        throw Error("name a game and at least two players, as in: " + invocation("inarow") +
                    " match connect4 blocker fork");
    }

    std::vector<inarow::match::Applicant> applicants;
    for (const std::string& word : std::span(words).subspan(1)) {
        applicants.push_back(inarow::match::applicant_named(word));
    }
    inarow::match::Field field = command.enrol(rules, applicants, command.build());
    if (!field.absentees.empty()) throw Error(field.absentees[0].reason);
    command.run(std::move(field));
    return cli::Exit::success;
}

}  // namespace inarow::commands
