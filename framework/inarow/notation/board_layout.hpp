/// @file
/// Finding the cells in a picture of a board, among its frames, labels and brackets.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>
#include <inarow/rules/rules.hpp>

namespace inarow::detail {

// One character for each cell of a row; a blank cell is '.'.
using SymbolRow = std::string;

inline void replace_all(std::string& text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t start = 0;
    for (std::size_t at = 0; (at = text.find(from, start)) != std::string::npos;
         start = at + from.size()) {
        result.append(text, start, at - start).append(to);
    }
    text = result.append(text, start);
}

// Makes every symbol one lower-case character. '~' is the -1 of a list, '@' and '%' are the dark
// and light circles, and '=' is any part of a frame but its bars.
inline std::string one_byte_symbols(std::string_view original) {
    static constexpr auto spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"\uFEFF", ""}, {"\uFE0F", ""}, {"\u20E3", ""}, {"\u00A0", " "}, {"\r\n", "\n"},
        {"\r", "\n"},   {"🔴", "r"},     {"🟡", "y"},  {"🔵", "u"},      {"❌", "x"},
        {"⭕", "o"},     {"⚫", "@"},     {"⚪", "%"},     {"⬛", "."},      {"⬜", "."},
        {"🟦", "."},  {"·", "."},     {"│", "|"},     {"┃", "|"},      {"║", "|"},
        {"┊", "|"},     {"np.", ""},    {"array(", ""}, {"none", "."},   {"' '", "."},
        {"\" \"", "."}, {"''", "."},    {"\"\"", "."},  {"'", ""},       {"\"", ""},
    });
    std::string text = lower_case(original);
    for (const auto& [from, to] : spellings) replace_all(text, from, to);
    for (std::size_t at = 0; at + 2 < text.size(); ++at) {  // the rest of U+2500 to U+257F
        if (text[at] == '\xE2' && (text[at + 1] == '\x94' || text[at + 1] == '\x95')) {
            text.replace(at, 3, "===");
        }
    }
    if (text.find_first_of("[,;") != std::string::npos || text.find('0') != std::string::npos) {
        replace_all(text, "-1", "~");
    }
    return text;
}

// Rewrites `[[0, 1], [2, 0]]` as a row on each line, and `[x][ ]` as `|x| |`.
inline std::string without_brackets(std::string text) {
    if (text.find('[') == std::string::npos || text.find('|') != std::string::npos) return text;
    if (text.find("][") != std::string::npos && text.find("[[") == std::string::npos) {
        for (const std::string_view bracket : {"][", "[", "]"}) replace_all(text, bracket, "|");
        return text;
    }
    for (const std::string_view number : {"0", "1", "2", "~"}) {  // NumPy's floats
        replace_all(text, std::string(number) + ".0", number);
        replace_all(text, std::string(number) + ".", number);
    }
    std::string rows;
    std::size_t open = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '[') open = at + 1;
        if (text[at] == '\n' || text[at] == ',') text[at] = ' ';
        if (text[at] == ']' && open != std::string::npos) {
            rows.append(text, open, at - open) += '\n';
            open = std::string::npos;
        }
    }
    return rows;
}

inline std::string without(std::string_view text, std::string_view unwanted) {
    std::string kept(text);
    std::erase_if(kept, [&](char c) { return unwanted.find(c) != std::string_view::npos; });
    return kept;
}

inline bool is_header(std::string_view line, std::size_t width) {
    std::array<std::string, 3> headers;
    for (std::size_t column = 0; column < width; ++column) {
        headers[0] += std::to_string(column);
        headers[1] += std::to_string(column + 1);
        headers[2] += static_cast<char>('a' + column);
    }
    return std::ranges::find(headers, without(line, " \t|,;+=-_")) != headers.end();
}

inline bool is_rule(std::string_view line) {
    return without(line, " |+=-_").empty() && line.find_first_of("+=-_") != std::string_view::npos;
}

// A title or a note, such as "X to move": it has a letter that no board uses.
inline bool is_prose(std::string_view line) {
    return std::ranges::count_if(without(line, "xoryub"), is_letter) > 1;
}

// Drops lines that are no rows. Each kind goes only while there are too many lines, because
// `-------` and `0 1 2` are rows on some boards.
inline std::vector<std::string_view> row_lines(std::string_view text, const Rules& rules) {
    const auto width = static_cast<std::size_t>(rules.width);
    std::vector<std::string_view> lines = split(text, "\n/");
    if (lines.back().empty()) lines.pop_back();
    const auto drop = [&](auto unwanted) {
        if (std::ssize(lines) > rules.height) std::erase_if(lines, unwanted);
    };
    drop(is_prose);
    drop([](std::string_view line) { return trim(line).empty(); });
    drop([&](std::string_view line) {
        return is_rule(line) && without(line, " |+=").size() != width;
    });
    if (std::ssize(lines) > rules.height && is_header(lines.front(), width))
        lines.erase(lines.begin());
    if (std::ssize(lines) > rules.height && is_header(lines.back(), width)) lines.pop_back();
    drop([](std::string_view line) { return without(line, ",;\t").empty(); });
    drop([](std::string_view line) {
        return is_rule(line) && line.find_first_of("+=") != line.npos;
    });
    drop(is_rule);
    return lines;
}

// A row with a bar, comma or tab between every two cells.
inline std::optional<SymbolRow> separated_cells(std::string_view line, std::size_t width) {
    std::vector<std::string_view> parts = split(line, "|,;\t");
    if (parts.size() == 1 || parts.size() < width || parts.size() > width + 2) return std::nullopt;
    if (parts.size() == width + 2 || (parts.size() == width + 1 && trim(parts.back()).empty())) {
        parts.pop_back();
    }
    if (parts.size() == width + 1) parts.erase(parts.begin());
    SymbolRow row;
    for (const std::string_view part : parts) {
        if (trim(part).size() > 1 && !is_rule(part)) return std::nullopt;
        row += trim(part).empty() ? '.' : trim(part)[0];
    }
    return row;
}

// What lies inside a row's outer bars.
inline std::string_view inside_bars(std::string_view line) {
    const std::size_t first = line.find('|');
    if (first == std::string_view::npos) return line;
    const std::size_t last = line.rfind('|');
    return line.substr(first + 1, last == first ? line.size() : last - first - 1);
}

// A row in which every cell has a visible symbol, perhaps between row labels.
inline std::optional<SymbolRow> visible_cells(std::string_view line, std::size_t width) {
    line = trim(inside_bars(line));
    // The brackets are the marks that this program draws round the last move and the line.
    const auto cells = [](std::string_view text) { return without(text, " \t,;()[]"); };
    if (cells(line).size() == width) return cells(line);
    const std::string_view label = line.substr(0, line.find_first_of(" \t:"));
    const bool is_label = !label.empty() && label.size() < line.size() &&
                          (std::ranges::all_of(label, is_digit) ||
                           (label.size() == 1 && label[0] >= 'a' && label[0] < 'o'));
    if (!is_label) return std::nullopt;
    line.remove_prefix(label.size() + 1);
    if (cells(line).size() > width && line.ends_with(label)) line.remove_suffix(label.size());
    return cells(line).size() == width ? std::optional(cells(line)) : std::nullopt;
}

// Rows in which a space is an empty cell, and each cell takes `pitch` characters.
inline std::optional<std::vector<SymbolRow>> spaced_rows(const std::vector<std::string_view>& lines,
                                                         std::size_t width, std::size_t pitch) {
    std::vector<SymbolRow> rows;
    for (const std::string_view line : lines) {
        std::string_view text = inside_bars(line);
        if (text.size() == 2 * width + 1 && text[0] == ' ' && text != line) text.remove_prefix(1);
        SymbolRow& row = rows.emplace_back(width, '.');
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == ' ') continue;
            const bool marks_blanks = std::string_view(".-_0").find(text[at]) != text.npos;
            if (at % pitch != 0 || at / pitch >= width || marks_blanks) return std::nullopt;
            row[at / pitch] = text[at];
        }
    }
    return rows;
}

inline std::vector<SymbolRow> read_rows(const std::vector<std::string_view>& lines,
                                        const Rules& rules) {
    const auto width = static_cast<std::size_t>(rules.width);
    std::vector<SymbolRow> rows;
    for (const std::string_view line : lines) {
        auto row = separated_cells(line, width);
        if (!row) row = visible_cells(line, width);
        if (!row) break;
        rows.push_back(*row);
    }
    if (rows.size() == lines.size()) return rows;

    const auto tight = spaced_rows(lines, width, 1);
    const auto loose = spaced_rows(lines, width, 2);
    const bool padded = std::ranges::all_of(
        lines, [&](std::string_view line) { return inside_bars(line).size() == width; });
    if (tight && loose && tight != loose && !padded) {
        throw Error(
            "a space here could be an empty cell or a gap between cells: write '.' for empty");
    }
    if (tight) return *tight;
    if (loose) return *loose;
    throw Error("row " + std::to_string(rows.size() + 1) + " of the board, " +
                in_quotes(trim(lines[rows.size()])) + ", does not have " + std::to_string(width) +
                " cells");
}

}  // namespace inarow::detail
