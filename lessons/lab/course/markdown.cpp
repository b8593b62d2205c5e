#include "lessons/lab/course/markdown.hpp"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include <cstdlib>
#include <memory>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/text.hpp"
#include "lessons/lab/course/passages.hpp"

// Some packages of cmark-gfm-core-extensions.h include a file that they do not install.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace inarow::lab {
namespace {

constexpr std::size_t paragraph_width = 80;

// The width of a list item's `- ` or `1. `, or 0 for any other line.
std::size_t bullet_width(std::string_view line) {
    if (line.starts_with("- ")) return 2;
    const std::size_t digits = line.find_first_not_of("0123456789");
    return digits > 0 && digits < 3 && line.substr(digits).starts_with(". ") ? digits + 2 : 0;
}

// Each word is painted alone, so that no colour runs over the end of a line.
std::string paragraph_text(std::string_view paragraph, const Style& style) {
    const std::string margin(bullet_width(paragraph), ' ');
    std::string text;
    std::size_t used = 0;
    bool strong = false;
    for (const std::string_view marked : split(paragraph, " \n")) {
        std::string word(marked);
        const bool painted = strong || word.find("**") != std::string::npos;
        for (std::size_t at = 0; (at = word.find("**")) != std::string::npos; strong = !strong) {
            word.erase(at, 2);
        }
        if (word.empty()) continue;
        if (used > 0) {
            const bool fits = used + 1 + word.size() <= paragraph_width;
            text += fits ? " " : '\n' + margin;
            used = fits ? used + 1 : margin.size();
        }
        text += painted ? style.paint(Tone::strong, word) : word;
        used += word.size();
    }
    return text.empty() ? text : text + '\n';
}

std::string block_text(std::string_view block) {
    std::string text;
    for (const std::string_view line : split(block.substr(0, block.size() - 1), "\n")) {
        text += line.empty() ? "\n" : fmt::format("    {}\n", line);
    }
    return text;
}

}  // namespace

std::string markdown_for_terminal(std::string_view markdown, const Style& style) {
    std::string text;
    std::string paragraph;
    for (const Passage& passage : split_passages(printable(markdown), "the handout")) {
        const std::string_view line = trim(passage.text);
        const bool apart =
            passage.is_block() || line.empty() || line.starts_with('#') || line.starts_with('|');
        if (apart || bullet_width(line) > 0) {
            text += paragraph_text(std::exchange(paragraph, {}), style);
        }
        if (passage.is_block()) {
            text += block_text(passage.text);
        } else if (line.starts_with('#')) {
            text += style.paint(Tone::frame, line) + '\n';
        } else {
            (apart ? text : paragraph) += std::string(line) + '\n';
        }
    }
    return text + paragraph_text(paragraph, style);
}

std::string markdown_as_html(std::string_view markdown) {
    static cmark_syntax_extension* const tables = [] {
        cmark_gfm_core_extensions_ensure_registered();
        return cmark_find_syntax_extension("table");
    }();
    static std::mutex mutex;  // a parser with an extension changes the library's global tables
    const std::scoped_lock lock(mutex);
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(0),
                                                                        cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), tables);
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> tree(cmark_parser_finish(parser.get()),
                                                                  cmark_node_free);
    const std::unique_ptr<char, void (*)(void*)> html(
        cmark_render_html(tree.get(), CMARK_OPT_UNSAFE, nullptr), std::free);
    return html.get();
}

}  // namespace inarow::lab
