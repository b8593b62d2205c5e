#include "games/cli/game_options.hpp"

#include <fmt/format.h>

#include "games/base/files.hpp"
#include "games/catalogue/games.hpp"

namespace inarow::cli {

RulesOptions::RulesOptions(Options& options) {
    options.number("width", width_, 1, max_side, "columns, 1 to 26");
    options.number("height", height_, 1, max_side, "rows, 1 to 26");
    options.number("connect", connect_, 2, max_side, "pieces in a line, 2 to 26");
    options.value("placement", "HOW", "gravity, anywhere or popout",
                  [this](const std::string& name) {
                      placement_ = value_named(placement_names, name, "placement");
                  });
    options.value(
        "wrap", "EDGES", "edges that join: none, columns or both",
        [this](const std::string& name) { wrap_ = value_named(wrap_names, name, "wrap"); });
    options.flag("misere", misere_, "a line loses");
    options.flag("exact", exact_, "a longer run is no line");
}

Rules RulesOptions::rules(std::string_view game) const {
    const Rules base = rules_named(game);
    const Rules rules{width_.value_or(base.width),
                      height_.value_or(base.height),
                      connect_.value_or(base.connect),
                      placement_.value_or(base.placement),
                      wrap_.value_or(base.wrap),
                      misere_ || base.misere,
                      exact_ || base.exact};
    validate(rules);
    return rules;
}

Rules RulesOptions::rules(std::span<const std::string> words) const {
    return rules(words.empty() ? std::string_view("connect4") : words[0]);
}

bool RulesOptions::given() const {
    return width_ || height_ || connect_ || placement_ || wrap_ || misere_ || exact_;
}

PositionOptions::PositionOptions(Options& options) {
    static constexpr auto orders = std::to_array<Named<CellOrder>>(
        {{"rows", CellOrder::rows}, {"columns", CellOrder::columns}});
    options.text("moves", "LIST", moves_, "the moves so far, such as 4453 or b2,a1");
    options.flag("zero-based", zero_based_, "the numbers in --moves count from 0");
    options.text("board", "FILE", board_, "start from a picture of a board (- is standard input)");
    options.text("symbols", "ABC", format_.symbols,
                 "in --board: the first player, the second and an empty cell, such as xob");
    options.value(
        "order", "HOW", "a flat --board runs by rows (from the top) or columns (from the bottom)",
        [this](const std::string& name) { format_.order = value_named(orders, name, "order"); });
}

AnyRecord PositionOptions::record(const AnyGame& game) const {
    AnyPosition start;
    if (board_) {
        const std::string text = read_text(*board_, max_board_bytes);
        try {
            start = parse_board(game, text, format_);
        } catch (const Error& error) {
            const std::string_view what = error.what();
            const char* flag = what.ends_with("the symbols")
                                   ? " with --symbols, as in --symbols xob"
                               : what.ends_with("or columns") ? ", with --order"
                                                              : "";
            throw Error(fmt::format("{}: {}{}", *board_, what, flag));
        }
    }
    AnyRecord record(game, start);
    if (!moves_) return record;
    CountFrom from = count_from();
    if (from == CountFrom::one && counts_from_zero(game.rules(), *moves_)) {
        fmt::print(stderr, "The moves include a 0, so they are read as counting from 0.\n");
        from = CountFrom::zero;
    }
    play_moves(record, *moves_, from);
    return record;
}

}  // namespace inarow::cli
