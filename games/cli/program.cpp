#include "games/cli/program.hpp"

#include <cstdlib>
#include <new>

#include <fmt/format.h>

#include "games/base/files.hpp"
#include "games/base/names.hpp"
#include "games/base/paths.hpp"
#include "games/base/text.hpp"
#include "games/configuration.hpp"
#include "games/ui/style.hpp"

namespace inarow::cli {
namespace {

void print_overview(const Program& program, std::FILE* stream) {
    fmt::print(stream, "Usage: {} COMMAND [OPTIONS]\n\n{}.\n\nCommands:\n", program.name,
               program.summary);
    for (const Command& command : program.commands) {
        fmt::print(stream, "  {:<12}{}\n", command.name, command.summary);
    }
    fmt::print(stream, "\nEach command has --help. To begin:\n  {} {}\n", invocation(program.name),
               program.first_step);
}

Exit dispatch(const Program& program, std::vector<std::string> words) {
    if (words.empty()) {
        print_overview(program, stderr);
        return Exit::bad_input;
    }
    if (words[0] == "--version") {
        fmt::print("{} {}\n", program.name, program_version);
        return Exit::success;
    }
    if (words[0] == "help" || words[0] == "--help" || words[0] == "-h") {
        if (words.size() == 1) {
            print_overview(program, stdout);
            return Exit::success;
        }
        words = {words[1], "--help"};
    }
    const Command& command = row_named(program.commands, words[0], "command");
    Options options(fmt::format("{} {}", program.name, command.name), command.summary,
                    {words.begin() + 1, words.end()});
    return command.run(options);
}

int report_errors(std::string_view program, const std::function<Exit()>& run) {
    std::string problem;
    try {
        const Exit status = run();
        if (std::fflush(stdout) != 0) throw_system_error("cannot write the output");
        return static_cast<int>(status);
    } catch (const HelpShown&) {
        return static_cast<int>(Exit::success);
    } catch (const std::bad_alloc&) {
        problem = "out of memory";
    } catch (const std::exception& error) {
        problem = printable(error.what());
    }
    (void)std::fflush(stdout);
    fmt::print(stderr, "{} {}\n", Style(stderr).paint(Tone::bad, std::string(program) + ":"),
               problem);
    return static_cast<int>(Exit::bad_input);
}

}  // namespace

int run_program(const Program& program, int argc, const char* const* argv) {
    return report_errors(program.name, [&] { return dispatch(program, {argv + 1, argv + argc}); });
}

int run_command(std::string_view program, const Command& command, int argc,
                const char* const* argv) {
    Options options(std::string(program), command.summary, {argv + 1, argv + argc});
    return report_errors(program, [&] { return command.run(options); });
}

}  // namespace inarow::cli
