#include "games/analysis/display.hpp"

#include <fmt/ranges.h>

#include "games/ui/picture.hpp"

namespace inarow {
namespace {

constexpr std::string_view unplayable = "-1000";  // as in Pons's solver

const Analysis::Option* placement_at(const AnyGame& game, const Analysis& analysis, Cell cell) {
    for (const auto& option : analysis.options) {
        const Cell at = game.cell_of(option.move);
        if (option.move.kind == Move::Kind::place &&
            (game.has_gravity() ? at.column == cell.column : at == cell))
            return &option;
    }
    return nullptr;
}

Tone tone_of(Bounds bounds) {
    return bounds.sign() > 0 ? Tone::good : bounds.sign() < 0 ? Tone::bad : Tone::strong;
}

// A board wide enough for words: over each column with gravity, else on each empty cell.
std::string annotated_board(const Analyst& analyst, const AnyRecord& record,
                            const Analysis& analysis, const Style& style) {
    const AnyGame& game = analyst.game();
    const ScoreWords words = analyst.words(record.position());
    const Picture picture = picture_of(record);
    Notes notes{.pitch = game.has_gravity() && game.columns() <= 11 ? 7 : 5};
    const auto centred = [&](std::string_view text, Bounds bounds) {
        return style.paint(tone_of(bounds), fmt::format("{:^{}}", text, notes.pitch));
    };
    if (!game.has_gravity()) {
        for (const auto& option : analysis.options)
            notes.cells.emplace_back(game.cell_of(option.move),
                                     centred(words.brief(option.bounds), option.bounds));
        return draw_text(picture, style, notes) + "\nW7 wins in 7, L6 loses in 6, = draws.\n";
    }
    std::array<std::string, 2> above{"  ", "  "};
    for (int column = 0; column < game.columns(); ++column) {
        const auto* option = placement_at(game, analysis, {0, column});
        const Bounds bounds = option != nullptr ? option->bounds : Bounds{};
        std::string text = option == nullptr                       ? ""
                           : bounds.has_sign() && notes.pitch == 7 ? words.for_person(bounds)
                                                                   : words.brief(bounds);
        if (text == "unknown") text = "?";
        const std::size_t space = std::min(text.find(' '), text.size());
        above[0] += centred(text.substr(0, space), bounds);
        above[1] += centred(trim(std::string_view(text).substr(space)), bounds);
    }
    std::string text = above[0] + '\n' + above[1] + '\n' + draw_text(picture, style, notes);
    for (const auto& option : analysis.options) {
        if (option.move.kind == Move::Kind::pop)
            text += fmt::format("  {}: {}\n", move_name(game, option.move),
                                words.for_person(option.bounds));
    }
    return text;
}

}  // namespace

std::string scores_line(const Analyst& analyst, const AnyPosition& position,
                        const Analysis& analysis, bool every_move, bool weak) {
    const AnyGame& game = analyst.game();
    const ScoreWords words = analyst.words(position);
    const bool drawn = game.pops() && position.status == Status::draw;
    if (!every_move || drawn) return drawn ? "draw" : words.for_file(analysis.bounds, weak);
    std::vector<std::string> scores;
    if (game.pops()) {
        for (const auto& [move, bounds] : analysis.options) {
            scores.push_back(
                move_name(game, move) + ": " +
                (move.kind == Move::Kind::draw ? "draw" : words.for_file(bounds, weak)));
        }
        return fmt::format("{}", fmt::join(scores, ", "));
    }
    for (int row = 0; row < (game.has_gravity() ? 1 : game.rows()); ++row) {
        for (int column = 0; column < game.columns(); ++column) {
            const auto* option = placement_at(game, analysis, {row, column});
            scores.emplace_back(option != nullptr ? words.for_file(option->bounds, weak)
                                                  : std::string(unplayable));
        }
    }
    return fmt::format("{}", fmt::join(scores, " "));
}

std::string draw_analysis(const Analyst& analyst, const AnyRecord& record, const Analysis& analysis,
                          const Style& style) {
    const AnyPosition& position = record.position();
    if (position.over())
        return draw_text(picture_of(record), style) + '\n' + describe_status(record, style) + '\n';
    const ScoreWords words = analyst.words(position);
    const std::string result = words.for_person(analysis.bounds);
    std::string text = annotated_board(analyst, record, analysis, style);
    text += fmt::format("\n{} to move{} {}", style.piece(position.to_move()),
                        result == "unknown" ? ":" : "", result);
    if (!analyst.game().pops())
        text += fmt::format(" (score {})", words.for_file(analysis.bounds, false));
    if (analyst.game().pops() && analysis.bounds == Bounds{0, 0})
        text += fmt::format(", with no forced win for either side within {} moves", words.left);
    return text + (result.find(" in ") != std::string::npos ? ". That counts both players' moves.\n"
                                                            : ".\n");
}

}  // namespace inarow
