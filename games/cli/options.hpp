/// @file
/// One command's options. Boost.Program_options does the parsing, behind this header so that it is
/// compiled once.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/base/numbers.hpp"

namespace inarow::cli {

/// The text of `--help` for one command.
struct Help {
    std::string_view usage;    ///< What follows the command's name, such as `GAME --depth N`.
    std::string_view example;  ///< Whole command lines.
    std::string_view details = {};
};

/// Thrown by Options::parse() once `--help` has been answered.
struct HelpShown {};

/// Declares options, each bound to a variable, and then fills them all in parse().
class Options {
public:
    /// `command` is the program and command name; `words` are what followed them.
    Options(std::string command, std::string_view summary, std::vector<std::string> words);
    ~Options();
    Options(const Options&) = delete;
    Options& operator=(const Options&) = delete;

    /// `--name`, with no value.
    void flag(const char* name, bool& target, const char* help);

    /// `--name VALUE`, handed to `take`.
    void value(const char* name, const char* placeholder, const char* help,
               std::function<void(const std::string&)> take);

    /// `--name VALUE`, as text.
    template <typename Target>
    requires std::assignable_from<Target&, const std::string&>
    void text(const char* name, const char* placeholder, Target& target, const char* help) {
        value(name, placeholder, help, [&target](const std::string& text) { target = text; });
    }

    /// `--name N`, from `least` to `most`. The target is an integer or an optional one.
    template <typename Target, std::integral Number>
    requires std::assignable_from<Target&, Number>
    void number(const char* name, Target& target, Number least, Number most, const char* help) {
        value(name, "N", help, [=, &target](const std::string& text) {
            target = static_cast<Number>(parse_integer(text, std::string("--") + name,
                                                       static_cast<std::int64_t>(least),
                                                       static_cast<std::int64_t>(most)));
        });
    }

    /// `--seed N`. The target is a std::uint64_t or an optional one.
    template <typename Target>
    requires std::assignable_from<Target&, std::uint64_t>
    void seed(Target& target, const char* help = "make random choices repeatable") {
        number("seed", target, std::uint64_t{0},
               std::uint64_t{std::numeric_limits<std::int64_t>::max()}, help);
    }

    /// `--threads N`. Without it, the target is set to one for each core.
    void threads(std::size_t& target);

    /// Reads the command line, and returns the words that are not options: at most `most`.
    /// Throws an Error for bad usage.
    std::vector<std::string> parse(const Help& help, std::size_t most);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

}  // namespace inarow::cli
