#include "lessons/lab/commands/file_check.hpp"

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "games/catalogue/games.hpp"
#include "games/ui/progress.hpp"
#include "lessons/lab/report/json.hpp"
#include "lessons/lab/report/render.hpp"
#include "lessons/lab/wincheck/check.hpp"

namespace inarow::lab::commands {
namespace {

void print_file_report(const Report& report, const std::string& name, const WinCheckPlan& plan) {
    const Style style(stdout);
    if (!report.passed() && report.faults[0].id == "compile-error") {
        fmt::print("{}\n\n{}", style.paint(Tone::bad, printable(name) + " does not compile."),
                   fault_text(report.faults[0], style));
        return;
    }
    if (!report.passed()) {
        fmt::print("{}\n{}\n", report_text(report, style),
                   style.paint(Tone::bad, printable(name) + " fails."));
        return;
    }
    const std::string where =
        plan.boards.size() == 1
            ? describe(plan.boards[0])
            : fmt::format("Connect Four and {} other boards", plan.boards.size() - 1);
    fmt::print("{}\n{} ({}).\n", checks_text(report, style),
               style.paint(Tone::good, printable(name) + " passes"), where);
}

}  // namespace

FileCheckCommand::FileCheckCommand(cli::Options& options) : rules_(options) {
    options.text("game", "GAME", game_, "try a file on this game only, not on many boards");
}

cli::Exit FileCheckCommand::run(const fs::path& file, bool json) const {
    WinCheckPlan plan;
    if (given()) plan.boards = {rules_.rules(game_.value_or("connect4"))};
    const host::Source source = host::Source::read(file);
    ProgressLine progress;
    plan.progress = [&](std::size_t done, std::size_t all) { progress.show(done, all, "boards"); };
    const Report report = check_win_check_file(source, plan);
    progress.clear();
    if (json) {
        fmt::print("{}", json_text(report_json(report)));
    } else {
        print_file_report(report, source.name, plan);
    }
    return report.passed() ? cli::Exit::success : cli::Exit::failed_check;
}

}  // namespace inarow::lab::commands
