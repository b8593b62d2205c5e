#include "games/host/user_player.hpp"

#include <utility>

#include <fmt/format.h>

namespace inarow::host {
namespace {

// The runner times each move. The total is never reached honestly: it has the kernel stop a
// process that got past that timer.
Limits player_limits(const Rules& rules, std::chrono::milliseconds move_time) {
    const auto longest_move = move_time + 2 * std::chrono::milliseconds(tick_milliseconds);
    return {.call_time = move_time,
            .total_time = longest_move * (rules.cells() / 2 + 1),
            .quick_restart = true};
}

std::string why_unplayable(const Grid& grid, Cell cell) {
    if (!grid.contains(cell.row, cell.column)) {
        return fmt::format("which is off the board: rows are 0 to {} and columns are 0 to {}",
                           grid.rows() - 1, grid.columns() - 1);
    }
    return grid.at(cell.row, cell.column) != Piece::none
               ? "which is already taken"
               : "which is in mid-air: the cell below it is empty";
}

}  // namespace

void validate_for_choose_move(const Rules& rules) {
    validate_for_grid(rules);
    if (rules.misere) {
        throw Error("your code cannot play misère: a Grid does not say that a line loses");
    }
    if (rules.placement == Placement::pop_out) {
        throw Error("your code cannot play pop-out: a Cell does not say whether to drop or pop");
    }
}

Build player_build(Confinement confinement) {
    return {.adapter = std::string(choose_move_adapter),
            .kind = Build::Kind::fast,
            .confinement = confinement};
}

UserPlayer::UserPlayer(Binary library, const Rules& rules, std::chrono::milliseconds move_time)
    : game_(rules),
      move_time_(move_time),
      guest_(std::move(library), player_limits(rules, move_time)) {}

void UserPlayer::seed(std::uint64_t seed) {
    unused_seed_ = static_cast<long long>(scramble(seed) >> 33U) + 1;
}

Choice UserPlayer::choose(const AnyPosition& position) {
    const Call call{.piece = position.to_move(),
                    .numbers = {std::exchange(unused_seed_, 0)},
                    .grid = to_grid(game_.board(position))};
    const Reply reply = guest_.ask({&call, 1})[0];
    if (reply.outcome == Outcome::out_of_time ||
        (reply.outcome == Outcome::hang && reply.detail.empty())) {
        throw Forfeit(fmt::format("Your code ran out of time: a move may take {} ms. It looks too "
                                  "far ahead, or has a loop that never ends.",
                                  move_time_.count()),
                      0);
    }
    if (!reply.answered()) throw Forfeit(explain(reply, {}), reply.line);
    if (!call.grid.playable(reply.cell.row, reply.cell.column)) {
        throw Forfeit(fmt::format("Your code chose row {}, column {}, {}.", reply.cell.row,
                                  reply.cell.column, why_unplayable(call.grid, reply.cell)),
                      0);
    }
    return {Move::place(game_.square_of(reply.cell)), {}};
}

}  // namespace inarow::host
