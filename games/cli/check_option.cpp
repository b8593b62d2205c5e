#include "games/cli/check_option.hpp"

#include <fmt/format.h>

#include "games/base/paths.hpp"
#include "games/catalogue/games.hpp"

namespace inarow::cli {

CheckOption::CheckOption(Options& options) {
    options.text("win-check", "CHECK", name_, "directional, recursive, bitboard or your FILE.cpp");
}

AnyGame CheckOption::game(const Rules& rules) {
    if (!name_) return AnyGame(rules);
    if (!host::names_source_file(*name_)) {
        return AnyGame(rules, AnyCheck(value_named(win_check_names, *name_, "win check")));
    }
    return AnyGame(rules, file_.emplace(*name_, rules).referee());
}

LoopResult CheckOption::run_loop(const AnyGame& game, const AnyPosition& start,
                                 const Loop& loop) const {
    return file_ ? file_->run_loop(start, loop) : inarow::run_loop(game, start, loop);
}

std::optional<std::string> dispute(const AnyRecord& record) {
    const AnyGame& game = record.game();
    if (!game.judged_on_grid()) return std::nullopt;
    const AnyPosition& position = record.position();
    const bool line =
        Bitboard::has_line(game, position.mover) || Bitboard::has_line(game, position.waiter);
    if (line == (position.winner() != Piece::none)) return std::nullopt;
    return fmt::format("Your win check {}. To learn why, run `{} check` on your file.",
                       line ? "has missed a line on this board" : "sees a line that is not there",
                       invocation("inarow-lab"));
}

}  // namespace inarow::cli
