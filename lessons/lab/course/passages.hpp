/// @file
/// A lesson's Markdown, cut into prose and fenced blocks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <inarow/rules/rules.hpp>

namespace inarow::lab {

/// One line of prose, or one fenced block with the comment on the line above it.
struct Passage {
    int line = 0;
    std::string text;       ///< It ends in a newline, unless it is an empty block.
    std::string fence;      ///< A block's first line, such as ```` ```cpp ````. Empty for prose.
    std::string directive;  ///< The comment's text, such as `picture moves 4 4`.

    bool is_block() const { return !fence.empty(); }
    bool is_code() const { return fence.ends_with("cpp"); }

    /// What follows `word` in the directive, if it begins with that word.
    std::optional<std::string_view> argument_of(std::string_view word) const;

    /// As Markdown again, with or without the directive.
    std::string markdown(bool with_directive) const;
};

/// Throws an Error, which names `file`, for a block that is never closed.
std::vector<Passage> split_passages(std::string_view markdown, std::string_view file);

/// A line with each `<!--formula-->` removed, and its value put for the last number before it.
std::string fill_numbers(std::string_view line, const Rules& board);

/// A line with its comments removed and its numbers as they are written.
std::string drop_comments(std::string_view line);

}  // namespace inarow::lab
