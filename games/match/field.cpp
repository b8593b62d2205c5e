#include "games/match/field.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include <fmt/format.h>

#include "games/base/fingerprint.hpp"
#include "games/base/parallel.hpp"
#include "games/base/text.hpp"
#include "games/catalogue/players.hpp"
#include "games/host/includes.hpp"
#include "games/host/user_check.hpp"
#include "games/host/user_player.hpp"
#include "games/ui/progress.hpp"

namespace inarow::match {
namespace {

std::string unused_name(std::string_view wanted, std::set<std::string>& taken) {
    std::string plain = printable(wanted);
    std::ranges::replace(plain, '\n', ' ');
    std::string name = plain;
    for (int copy = 2; !taken.insert(name).second; ++copy) {
        name = fmt::format("{} ({})", plain, copy);
    }
    return name;
}

std::string source_fingerprint(const host::Source& source) {
    std::string headers;
    if (!source.folder.empty()) {
        for (const auto& file : host::included_files(source.text, source.folder)) {
            headers += file.second;
        }
    }
    return fingerprint({source.text, headers});
}

// A function that is declared but never defined shows only when the library is loaded.
host::Binary compile_and_load(const host::Source& source, const host::Build& build) {
    host::Binary library = host::compile(source, build);
    const host::Call any_call;
    host::Guest(library, {.call_time = std::chrono::milliseconds(1)}).ask({&any_call, 1});
    return library;
}

// Finds what is wrong with the request itself, before any time goes on compiling.
void vet(std::span<const Applicant> applicants, const Terms& terms, const host::Build& build) {
    if (applicants.size() > max_entries) {
        throw Error(fmt::format("a match takes at most {} players, not {}", max_entries,
                                applicants.size()));
    }
    bool files = false;
    for (const Applicant& applicant : applicants) {
        files = files || applicant.source;
        if (!applicant.source) make_player(terms.rules, applicant.name, terms.seed);
    }
    if (!files) return;
    host::validate_for_choose_move(terms.rules);
    host::require_confinement(build.confinement);
}

}  // namespace

Applicant applicant_named(const std::string& word) {
    if (!host::names_source_file(word)) return {word, std::nullopt};
    return {word, host::Source::read(word)};
}

Field enrol(std::span<const Applicant> applicants, const Terms& terms, const host::Build& build,
            std::size_t threads) {
    vet(applicants, terms, build);
    std::vector<Entry> entries(applicants.size());
    std::vector<std::string> problems(applicants.size());
    ProgressLine progress;
    std::atomic<std::size_t> done = 0;
    const auto prepare = [&](std::size_t index) {
        const Applicant& applicant = applicants[index];
        if (!applicant.source) {
            entries[index] = {.built_in = applicant.name, .fingerprint = applicant.name};
        } else {
            try {
                entries[index] = {.library = compile_and_load(*applicant.source, build),
                                  .fingerprint = source_fingerprint(*applicant.source)};
            } catch (const host::CompileError& error) {
                problems[index] = error.what();
            }
        }
        progress.show(++done, applicants.size(), "players compiled");
    };
    if (!run_in_parallel(applicants.size(), prepare, threads)) {
        throw Error("stopped before any game was played");
    }

    Field field;
    std::set<std::string> taken;
    for (std::size_t index = 0; index < applicants.size(); ++index) {
        entries[index].name = unused_name(applicants[index].name, taken);
        if (problems[index].empty()) {
            field.entries.push_back(std::move(entries[index]));
        } else {
            field.absentees.push_back({entries[index].name, problems[index]});
        }
    }
    return field;
}

}  // namespace inarow::match
