#include "lessons/lab/course/proofread.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/paths.hpp"
#include "lessons/lab/course/formula.hpp"
#include "lessons/lab/course/passages.hpp"

namespace inarow::lab {
namespace {

std::vector<std::string_view> bare_lines(std::string_view text) {
    std::vector<std::string_view> lines = split(text, "\n");
    for (std::string_view& line : lines) line = trim(line);
    std::erase(lines, std::string_view());
    return lines;
}

// Whether `excerpt` is a run of the lines of `whole`, indentation aside. `// ...` skips any lines.
bool is_excerpt(std::string_view excerpt, std::string_view whole) {
    const auto wanted = bare_lines(excerpt);
    const auto lines = bare_lines(whole);
    auto from = lines.begin();
    for (auto first = wanted.begin(); first != wanted.end();) {
        const auto last = std::find(first, wanted.end(), "// ...");
        from = std::search(from, lines.end(), first, last);
        if (from == lines.end() && first != last) return false;
        from += last - first;
        first = last == wanted.end() ? last : last + 1;
    }
    return !wanted.empty();
}

// What a picture or an output should hold, if it does not.
std::optional<std::string> corrected_block(const Passage& block, const Lesson& lesson,
                                           std::string_view example_output) {
    if (const auto steps = block.argument_of("picture")) {
        std::string drawn = draw_text(picture_from(*steps, lesson.own_board));
        if (drawn != block.text) return drawn;
    } else if (block.argument_of("output") && !is_excerpt(block.text, example_output)) {
        return std::string(example_output) + (example_output.ends_with('\n') ? "" : "\n");
    }
    return std::nullopt;
}

void require_real_code(const Passage& block, const Lesson& lesson, std::string_view file) {
    std::vector<fs::path> places{lesson.folder / lesson_file::example,
                                 lesson.folder / lesson_file::starter};
    if (file == lesson_file::hints) places.push_back(lesson.folder / lesson_file::solution);
    const auto named = block.argument_of("code");
    if (named) {
        places = {(lesson.has(*named) ? lesson.folder : framework_include_path()) / *named};
    }
    for (const fs::path& place : places) {
        if (is_excerpt(block.text, read_text(place))) return;
    }
    throw Error(
        fmt::format("this code is not in {}", named.value_or("the example or the starter")));
}

void require_real_links(std::string_view line) {
    constexpr std::string_view opening = "](../../framework/";
    for (std::size_t at = 0; (at = line.find(opening)) != std::string_view::npos;) {
        line.remove_prefix(at + opening.size());
        const std::string_view header = line.substr(0, line.find_first_of(")#"));
        if (!fs::exists(framework_include_path() / header)) {
            throw Error("the framework has no " + std::string(header));
        }
    }
}

void require_true_prose(std::string_view line, const Rules& board) {
    const std::string filled = fill_numbers(line, board);
    if (filled != drop_comments(line)) {
        throw Error("its formulas make this line: " + std::string(trim(filled)));
    }
    require_real_links(line);
}

void require_true_block(const Passage& block, const Lesson& lesson, std::string_view file,
                        std::string_view example_output) {
    if (block.argument_of("sketch")) return;
    if (block.is_code()) return require_real_code(block, lesson, file);
    if (!block.argument_of("picture") && !block.argument_of("output")) {
        throw Error(
            "put <!-- picture ... -->, <!-- output --> or <!-- sketch --> above this block");
    }
    if (corrected_block(block, lesson, example_output)) {
        throw Error("this block is not the real one: verify --fill rewrites it");
    }
}

}  // namespace

std::vector<std::string> proofread(const Lesson& lesson, std::string_view example_output) {
    std::vector<std::string> problems;
    for (const std::string_view name : {lesson_file::handout, lesson_file::hints}) {
        if (!lesson.has(name)) continue;
        const host::Source file = lesson.source(name);
        for (const Passage& passage : split_passages(file.text, file.name)) {
            try {
                if (passage.is_block()) {
                    require_true_block(passage, lesson, name, example_output);
                } else {
                    require_true_prose(passage.text, lesson.own_board);
                }
            } catch (const Error& error) {
                problems.push_back(fmt::format("{}:{}: {}", file.name, passage.line, error.what()));
            }
        }
    }
    return problems;
}

void fill_blocks(const Lesson& lesson, std::string_view example_output) {
    for (const std::string_view name : {lesson_file::handout, lesson_file::hints}) {
        if (!lesson.has(name)) continue;
        const host::Source file = lesson.source(name);
        std::string text;
        for (Passage& passage : split_passages(file.text, file.name)) {
            try {
                passage.text =
                    corrected_block(passage, lesson, example_output).value_or(passage.text);
            } catch (const Error& error) {
                throw Error(fmt::format("{}:{}: {}", file.name, passage.line, error.what()));
            }
            text += passage.markdown(true);
        }
        if (text != file.text) write_file(lesson.folder / name, text);
    }
}

}  // namespace inarow::lab
