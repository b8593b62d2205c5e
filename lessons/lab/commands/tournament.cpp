#include <limits>

#include <fmt/format.h>

#include "games/base/paths.hpp"
#include "games/base/text.hpp"
#include "games/cli/game_options.hpp"
#include "games/match/command.hpp"
#include "lessons/lab/commands/instructor.hpp"
#include "lessons/lab/submissions/pick.hpp"

namespace inarow::lab::commands {
namespace {

struct ClassEntries {
    std::vector<match::Applicant> applicants;
    std::vector<match::Absentee> absentees;
};

ClassEntries read_entries(const fs::path& download, const Wanted& wanted) {
    const Submissions submissions(download);
    for (const std::string& stray : submissions.strays()) {
        fmt::print(stderr, "{} belongs to no student, so it is left out.\n", printable(stray));
    }
    ClassEntries entries;
    for (const Submission& submission : submissions.all()) {
        Pick pick = pick_file(submissions, submission, wanted);
        if (pick.kind == Pick::Kind::found) {
            entries.applicants.push_back({submission.student.label(), std::move(pick.source)});
        } else {
            entries.absentees.push_back({submission.student.label(), pick.note});
        }
    }
    return entries;
}

}  // namespace

cli::Exit tournament(cli::Options& options) {
    std::string game = "connect4";
    Wanted wanted{"player.cpp", "14-tournament"};
    options.text("game", "GAME", game, "what they play (default: connect4)");
    options.text("file", "NAME", wanted.file,
                 "the file to take from a student who sent several (default: player.cpp)");
    match::MatchCommand command(options, 2);
    const cli::RulesOptions rules_options(options);
    const auto words = options.parse(
        {"SUBMISSIONS [PLAYER...] --out DIR",
         "inarow-lab tournament submissions.zip --out results\n"
         "inarow-lab tournament submissions blocker fork --games 10 --out results",
         "SUBMISSIONS is a folder, or a Canvas or Moodle download. Any PLAYER joins the class."},
        std::numeric_limits<std::size_t>::max());
    if (words.empty() || !command.has_folder()) {
        throw Error("name the submissions and a folder for the results, as in: " +
                    invocation("inarow-lab") + " tournament submissions.zip --out results");
    }
    const Rules rules = rules_options.rules(game);

    ClassEntries entries = read_entries(words[0], wanted);
    for (const std::string& word : std::span(words).subspan(1)) {
        entries.applicants.push_back(match::applicant_named(word));
    }
    host::Build build = command.build();
    build.headers = {"inarow/grid.hpp"};  // the rest of the framework has ready-made players
    match::Field field = command.enrol(rules, entries.applicants, build);
    field.absentees.insert(field.absentees.end(), entries.absentees.begin(),
                           entries.absentees.end());
    if (field.entries.size() < 2) {
        std::string message =
            fmt::format("a tournament needs two players, and this has {}", field.entries.size());
        for (const match::Absentee& absentee : field.absentees) {
            message += fmt::format("\n{}: {}", absentee.name, absentee.reason);
        }
        throw Error(message);
    }
    command.run(std::move(field));
    return cli::Exit::success;
}

}  // namespace inarow::lab::commands
