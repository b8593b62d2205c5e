#include "lessons/lab/course/handout.hpp"

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/catalogue/games.hpp"
#include "lessons/lab/course/formula.hpp"
#include "lessons/lab/course/passages.hpp"

namespace inarow::lab {
namespace {

// A handout travels without the repository, so a link into it is left as its text.
std::string unlink_files(std::string line) {
    for (std::size_t middle = 0; (middle = line.find("](../")) != std::string::npos;) {
        const std::size_t start = line.rfind('[', middle);
        const std::size_t end = line.find(')', middle);
        if (start == std::string::npos || end == std::string::npos) break;
        line.erase(middle, end + 1 - middle).erase(start, 1);
    }
    return line;
}

std::string passage_for(Passage passage, const Rules& board, Pictures pictures) {
    if (!passage.is_block()) return unlink_files(fill_numbers(passage.text, board));
    if (const auto steps = passage.argument_of("picture")) {
        const Picture picture = picture_from(*steps, board);
        if (pictures == Pictures::svg) {
            return fmt::format("\n<figure>{}</figure>\n\n", trim(draw_svg(picture)));
        }
        passage.text = draw_text(picture);
    }
    return passage.markdown(false);
}

std::string markdown_for(const host::Source& file, const Rules& board, Pictures pictures) {
    std::string text;
    for (const Passage& passage : split_passages(file.text, file.name)) {
        try {
            text += passage_for(passage, board, pictures);
        } catch (const Error& error) {
            throw Error(fmt::format("{}:{}: {} (on {})", file.name, passage.line, error.what(),
                                    describe(board)));
        }
    }
    return text;
}

}  // namespace

std::string handout(const Lesson& lesson, const Rules& term, Pictures pictures) {
    return markdown_for(lesson.source(lesson_file::handout), lesson.board_for(term), pictures);
}

std::vector<std::string> hints(const Lesson& lesson, const Rules& term) {
    std::vector<std::string> steps;
    if (!lesson.has(lesson_file::hints)) return steps;
    const host::Source file = lesson.source(lesson_file::hints);
    const std::string text = markdown_for(file, lesson.board_for(term), Pictures::text);
    for (const Passage& passage : split_passages(text, file.name)) {
        if (!passage.is_block() && passage.text.starts_with("## ")) {
            steps.emplace_back();
        } else if (!steps.empty()) {
            steps.back() += passage.markdown(false);
        }
    }
    for (std::string& step : steps) step = std::string(trim(step)) + '\n';
    return steps;
}

}  // namespace inarow::lab
