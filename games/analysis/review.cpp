#include "games/analysis/review.hpp"

#include <fmt/format.h>

#include "games/analysis/analyst.hpp"
#include "games/base/interrupt.hpp"
#include "games/base/parallel.hpp"
#include "games/ui/picture.hpp"

namespace inarow {

std::optional<Slip> find_slip(const AnyRecord& record) {
    if (record.game().pops() || record.game().judged_on_grid()) return std::nullopt;
    Analyst analyst(record.game().rules(), {.threads = static_cast<int>(core_count())});
    const AnyGame& game = analyst.game();
    const SolveRequest request{
        .weak = true,
        .time = std::chrono::milliseconds(game.has_gravity() ? 2000 : 300),
        .carry_on = [](const SolverProgress& /*now*/) { return !interrupted(); }};
    const auto sign_of = [&](const AnyPosition& position) {
        const Bounds bounds = analyst.analyse(position, false, request).bounds;
        return bounds.has_sign() ? std::optional(bounds.sign()) : std::nullopt;
    };
    // Going backwards, the result for a player who did not win stays what they got until their
    // slip.
    const Piece winner = record.position().winner();
    const int got = winner == Piece::none ? 0 : -1;
    for (std::size_t index = record.moves().size(); index-- > 0;) {
        const AnyPosition& position = record.positions()[index];
        if (position.to_move() == winner) continue;
        const auto before = sign_of(position);
        if (!before) break;
        if (*before <= got) continue;
        for (const Move move : PriorityPlayer(game).ranked(position)) {
            if (sign_of(game.play(position, move)) == -*before)
                return Slip{index, *before, got, move};
        }
        break;
    }
    return std::nullopt;
}

std::string review(const AnyRecord& record, const Style& style) {
    const auto slip = find_slip(record);
    if (!slip) return {};
    AnyRecord then = record;
    while (then.moves().size() > slip->index + 1) then.undo();
    const AnyGame& game = record.game();
    Picture picture = picture_of(then);
    picture.marked = {game.cell_of(slip->better)};
    return fmt::format(
        "\n{} At move {}, {} played {} and turned a {} into a {}. Playing {} would have kept "
        "it.\n\n{}",
        style.paint(Tone::strong, "Review:"), slip->index + 1,
        style.piece(opponent(then.position().to_move())), move_name(game, then.moves().back()),
        slip->before > 0 ? "win" : "draw", slip->after < 0 ? "loss" : "draw",
        move_name(game, slip->better), draw_text(picture, style));
}

}  // namespace inarow
