#include "games/cli/options.hpp"

#include <iostream>
#include <limits>

#include <fmt/format.h>
#include <boost/program_options.hpp>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

#include "games/base/names.hpp"
#include "games/base/parallel.hpp"

namespace inarow::cli {

namespace po = boost::program_options;

struct Options::Parser {
    std::string command;
    std::string_view summary;
    std::vector<std::string> words;
    po::options_description options{"Options", 100};

    void print_help(const Help& help) const {
        std::cout << fmt::format("Usage: {} {}\n\n{}.\n", command, help.usage, summary);
        if (!help.details.empty()) std::cout << help.details << '\n';
        std::cout << '\n' << options << "\nExample:\n";
        for (const std::string_view line : split(help.example, "\n"))
            std::cout << "  " << line << '\n';
    }

    [[noreturn]] void refuse_unknown(const std::string& typed) const {
        std::vector<std::string> names;
        for (const auto& option : options.options()) names.push_back("--" + option->long_name());
        const std::vector<std::string_view> views(names.begin(), names.end());
        const std::size_t near = find_name(views, typed.substr(0, typed.find('=')), "option");
        throw Error(fmt::format("write {} as '{}'", in_quotes(typed), names[near]));
    }
};

Options::Options(std::string command, std::string_view summary, std::vector<std::string> words)
    : parser_(new Parser{std::move(command), summary, std::move(words)}) {}

Options::~Options() = default;

void Options::flag(const char* name, bool& target, const char* help) {
    parser_->options.add_options()(name, po::bool_switch(&target), help);
}

void Options::value(const char* name, const char* placeholder, const char* help,
                    std::function<void(const std::string&)> take) {
    parser_->options.add_options()(
        name, po::value<std::string>()->value_name(placeholder)->notifier(std::move(take)), help);
}

void Options::threads(std::size_t& target) {
    target = core_count();
    number("threads", target, std::size_t{1}, std::size_t{1024},
           "how many to use (default: one for each core)");
}

std::vector<std::string> Options::parse(const Help& help, std::size_t most) {
    parser_->options.add_options()("help,h", "show this help");
    std::vector<std::string> plain;
    try {
        const auto parsed =
            po::command_line_parser(parser_->words)
                .options(parser_->options)
                .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
                .run();
        po::variables_map values;
        po::store(parsed, values);
        if (values.count("help") != 0) {
            parser_->print_help(help);
            throw HelpShown{};
        }
        po::notify(values);
        plain = po::collect_unrecognized(parsed.options, po::include_positional);
    } catch (const po::unknown_option& error) {
        parser_->refuse_unknown(error.get_option_name());
    } catch (const po::error& error) {
        throw Error(error.what());
    }
    if (plain.size() > most) {
        throw Error(fmt::format("{} was not expected. Usage: {} {}", in_quotes(plain[most]),
                                parser_->command, help.usage));
    }
    return plain;
}

}  // namespace inarow::cli
