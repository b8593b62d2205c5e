#include "lessons/lab/course/passages.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <concepts>

#include <boost/algorithm/string/replace.hpp>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "lessons/lab/course/formula.hpp"

namespace inarow::lab {
namespace {

constexpr std::string_view comment_start = "<!--";
constexpr std::string_view comment_end = "-->";

constexpr auto number_words =
    std::to_array<std::string_view>({"zero", "one", "two", "three", "four", "five", "six", "seven",
                                     "eight", "nine", "ten", "eleven", "twelve"});

// `value` in the manner of `model`: in digits, or as a word with or without a capital.
std::string spelt_like(std::string_view model, int value) {
    if (is_digit(model[0]) || value < 0 || value >= std::ssize(number_words)) {
        return std::to_string(value);
    }
    std::string word(number_words.at(static_cast<std::size_t>(value)));
    if (!is_letter(model[0])) word[0] = static_cast<char>(word[0] - 'a' + 'A');
    return word;
}

void replace_last_number(std::string& text, int value) {
    const auto kind = [&](std::size_t at) {  // so that `7x6` is three words
        if (is_digit(text[at])) return 1;
        return std::isalpha(static_cast<unsigned char>(text[at])) != 0 ? 2 : 0;
    };
    for (std::size_t end = text.size(); end > 0;) {
        std::size_t start = end - 1;
        while (start > 0 && kind(start - 1) == kind(start)) --start;
        const std::string word = text.substr(start, end - start);
        if (is_digit(word[0]) || std::ranges::count(number_words, lower_case(word)) > 0) {
            text.replace(start, word.size(), spelt_like(word, value));
            return;
        }
        end = start;
    }
    throw Error("a formula needs a number before it, on the same line");
}

// The line without its comments. `meet` is given the text so far and each comment in turn.
template <std::invocable<std::string&, std::string_view> Meet>
std::string without_comments(std::string_view line, Meet meet) {
    std::string text;
    for (std::size_t at = 0; (at = line.find(comment_start)) != std::string_view::npos;) {
        text += line.substr(0, at);
        line.remove_prefix(at + comment_start.size());
        const std::size_t end = line.find(comment_end);
        if (end == std::string_view::npos) throw Error("a comment must end on its own line");
        meet(text, line.substr(0, end));
        line.remove_prefix(end + comment_end.size());
    }
    return text += line;
}

// Takes the comment that stands alone on the latest line, if one does.
std::string take_directive(std::vector<Passage>& passages) {
    if (passages.empty() || passages.back().is_block()) return {};
    std::string_view line = trim(passages.back().text);
    if (!line.starts_with(comment_start) || !line.ends_with(comment_end)) return {};
    line.remove_prefix(comment_start.size());
    std::string directive(trim(line.substr(0, line.rfind(comment_end))));
    passages.pop_back();
    return directive;
}

}  // namespace

std::optional<std::string_view> Passage::argument_of(std::string_view word) const {
    const std::string_view whole = directive;
    if (whole.substr(0, whole.find(' ')) != word) return std::nullopt;
    return trim(whole.substr(word.size()));
}

std::string Passage::markdown(bool with_directive) const {
    if (!is_block()) return text;
    const std::string margin = fence.substr(0, fence.find('`'));
    std::string block = fmt::format("{}\n{}{}```\n", fence, text, margin);
    if (!with_directive || directive.empty()) return block;
    return fmt::format("{}<!-- {} -->\n{}", margin, directive, block);
}

std::vector<Passage> split_passages(std::string_view markdown, std::string_view file) {
    std::string text = boost::replace_all_copy(std::string(markdown), "\r\n", "\n");
    if (text.ends_with('\n') || text.ends_with('\r')) text.pop_back();
    std::vector<Passage> passages;
    bool in_block = false;
    int number = 0;
    for (const std::string_view line : split(text, "\r\n")) {
        ++number;
        if (trim(line).starts_with("```")) {
            in_block = !in_block;
            if (!in_block) continue;
            std::string directive = take_directive(passages);
            const std::string fence(line.substr(0, line.find_last_not_of(" \t") + 1));
            passages.push_back({number, "", fence, std::move(directive)});
        } else {
            if (!in_block) passages.push_back({number});
            (passages.back().text += line) += '\n';
        }
    }
    if (in_block)
        throw Error(fmt::format("{}:{}: this block never ends", file, passages.back().line));
    return passages;
}

std::string fill_numbers(std::string_view line, const Rules& board) {
    return without_comments(line, [&](std::string& text, std::string_view formula) {
        if (formula.starts_with(' ')) return;  // an ordinary comment
        replace_last_number(text, evaluate(formula, board));
    });
}

std::string drop_comments(std::string_view line) {
    return without_comments(line, [](std::string&, std::string_view) {});
}

}  // namespace inarow::lab
