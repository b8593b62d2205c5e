#include "games/host/diagnostics.hpp"

#include <charconv>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/text.hpp"

namespace inarow::host {
namespace {

constexpr std::size_t longest_message = 400;

// The line of the user's file that a line of output names, or 0.
int source_line_of(std::string_view line) {
    const std::size_t at = line.find(std::string(source_alias) + ':');
    int number = 0;
    if (at != std::string_view::npos) {
        std::from_chars(line.data() + at + source_alias.size() + 1, line.data() + line.size(),
                        number);
    }
    return number;
}

// What follows "error: ", or nothing for a line that is no error.
std::string_view error_text(std::string_view line) {
    if (const std::size_t at = line.find("undefined reference"); at != std::string_view::npos) {
        return line.substr(at);
    }
    const std::size_t at = line.find("error: ");
    return at == std::string_view::npos ? "" : line.substr(at + 7, longest_message);
}

}  // namespace

std::string quote_line(const Source& source, int number) {
    const auto lines = split(source.text, "\n");
    if (number < 1 || number > std::ssize(lines)) return {};
    const std::string_view code = trim(lines[static_cast<std::size_t>(number - 1)]);
    return fmt::format("{:>5} | {}", number, printable(code.substr(0, 200)));
}

std::optional<CompileError> error_in_source(std::string_view output, const Source& source) {
    std::string_view message;
    int number = 0;
    for (const std::string_view line : split(output, "\n")) {
        if (!error_text(line).empty()) {
            if (!message.empty()) break;
            message = error_text(line);
        }
        // GCC names the user's line before an error inside a template, and Clang after it.
        if (source_line_of(line) != 0) number = source_line_of(line);
        if (!message.empty() && number != 0) break;
    }
    if (message.empty() || number == 0) return std::nullopt;
    std::string text = fmt::format("{}:{}: {}", source.name, number, message);
    if (message.find("inarow/") != std::string::npos &&
        (message.ends_with("No such file or directory") || message.ends_with("not found"))) {
        text += " (it is misspelt, or this exercise may not include it)";
    }
    if (message.find("ostream") != std::string::npos &&
        message.find("Piece") != std::string::npos) {
        text += "\nA Piece cannot be printed as it is. Print inarow::symbol(piece).";
    }
    return CompileError(printable(text) + '\n' + quote_line(source, number), number);
}

CompileError any_error(std::string_view output, const Source& source) {
    std::string_view message = trim(output).substr(0, longest_message);
    std::string_view place;
    for (const std::string_view line : split(output, "\n")) {
        if (error_text(line).empty()) continue;
        message = error_text(line);
        // An adapter's static_assert is written for the user. Drop the compiler's words round it.
        if (message.starts_with("static assertion") || message.starts_with("static_assert")) {
            const std::size_t clang = message.find("': ");
            message.remove_prefix(clang != std::string::npos ? clang + 3 : message.find(": ") + 2);
        } else if (line.starts_with("adapter:")) {
            place = " (in the adapter that calls this file)";
        }
        break;
    }
    return {printable(fmt::format("{}: {}{}", source.name, message, place)), 0};
}

}  // namespace inarow::host
