#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <inarow/notation/moves.hpp>

#include "games/base/text.hpp"
#include "games/catalogue/games.hpp"
#include "games/match/report.hpp"
#include "games/ui/picture.hpp"

namespace inarow::match {
namespace {

// Beyond these, detail would push the table off the screen. The page has all of it.
constexpr std::size_t most_players_compared = 8;
constexpr int most_boards_drawn = 3;

std::string table_text(const Results& results, const Style& style) {
    std::size_t width = 6;
    for (const Entry& entry : results.field.entries) width = std::max(width, entry.name.size());
    std::string text =
        style.paint(Tone::faint,
                    fmt::format("{:>4}  {:<{}}  Rating        Score   Wins  Draws Losses", "#",
                                "Player", width)) +
        '\n';
    for (const Standing& row : results.standings) {
        text += fmt::format("{:>4}  {:<{}}  {:>6} ± {:<4}{:>5.1f}%{:>7}{:>7}{:>7}", row.rank,
                            results.name(row.entry), width, std::lround(row.rating),
                            std::lround(row.margin), 100 * row.share(), row.wins, row.draws,
                            row.losses);
        if (row.forfeits > 0)
            text += "  " + style.paint(Tone::bad, counted(row.forfeits, "forfeit"));
        text += '\n';
    }
    return text;
}

std::string certainty_text(const Results& results) {
    std::string text = "The average rating is 1500, and ± is the margin for 95% confidence.\n";
    const std::vector<Standing>& rows = results.standings;
    if (rows.size() <= most_players_compared) {
        bool all_clear = true;
        for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
            if (rows[row].clear_lead) continue;
            all_clear = false;
            text += fmt::format("Too close to call: {} and {}.\n", results.name(rows[row].entry),
                                results.name(rows[row + 1].entry));
        }
        if (all_clear) text += "Every lead is more than luck explains.\n";
    }
    if (const std::size_t repeats = count_repeats(results.games);
        repeats * 10 > results.games.size()) {
        text += fmt::format(
            "{} games repeat another move for move, so the margins may be too narrow.\n", repeats);
    }
    return text;
}

std::string forfeits_text(const Results& results, const Style& style) {
    std::vector<bool> told(results.field.entries.size());
    std::string text;
    for (int boards = 0; const Played& game : results.games) {
        if (game.forfeit.empty() || told[game.losing_entry()]) continue;
        told[game.losing_entry()] = true;
        text +=
            fmt::format("\n{} first forfeited as {} against {}, {}.\n{}\n",
                        style.paint(Tone::bad, results.name(game.losing_entry())),
                        style.piece(opponent(game.winner)), results.name(game.winning_entry()),
                        game.moves.empty() ? "on the empty board" : "after the moves " + game.moves,
                        game.forfeit);
        if (++boards <= most_boards_drawn) {
            text += draw_text({final_grid(results.terms.rules, game)}, style);
        }
    }
    return text;
}

}  // namespace

Grid final_grid(const Rules& rules, const Played& game) {
    const AnyGame referee(rules);
    return to_grid(referee.board(position_after(referee, game.moves)));
}

std::string results_text(const Results& results, const Style& style) {
    const Terms& terms = results.terms;
    std::string text = fmt::format("{}\n{}, {} for each pair, seed {}\n\n{}\n{}{}",
                                   style.paint(Tone::strong, describe(terms.rules)),
                                   counted(std::ssize(results.games), "game"), terms.games_per_pair,
                                   terms.seed, table_text(results, style), certainty_text(results),
                                   forfeits_text(results, style));
    for (const Absentee& absentee : results.field.absentees) {
        text += fmt::format("\n{} took no part: {}\n",
                            style.paint(Tone::warning, printable(absentee.name)),
                            printable(absentee.reason));
    }
    return text;
}

}  // namespace inarow::match
