#include "games/host/user_check.hpp"

#include <fmt/format.h>

#include <inarow/count.hpp>
#include <inarow/notation/text.hpp>

#include "games/base/paths.hpp"
#include "games/base/text.hpp"

namespace inarow::host {

struct CheckFile::State {
    State(const fs::path& file, const Rules& game)
        : rules(game),
          source(Source::read(file)),
          guest(
              compile(source, {.adapter = std::string(has_won_adapter), .kind = Build::Kind::fast}),
              {.memory_bytes = 4 * max_ply_bytes}) {}

    void require_answer(const Reply& reply) const {
        if (reply.answered()) return;
        throw Error(fmt::format("{}\nFor the game that shows it, run: {} check {}",
                                explain(reply, source), invocation("inarow-lab"),
                                shell_word(source.name)));
    }

    Rules rules;
    Source source;
    Guest guest;
};

bool names_source_file(std::string_view name) {
    const std::string lower = lower_case(name);
    return lower.ends_with(".cpp") || lower.ends_with(".cc") || lower.ends_with(".cxx");
}

CheckFile::CheckFile(const fs::path& file, const Rules& rules) {
    validate_for_grid(rules);
    state_ = std::make_shared<State>(file, rules);
}

AnyCheck CheckFile::referee() const {
    return AnyCheck([state = state_](const Grid& grid, Piece piece, Cell last) {
        const Call call{.piece = piece, .cell = last, .grid = grid};
        const Reply reply = state->guest.ask({&call, 1})[0];
        state->require_answer(reply);
        return reply.numbers[0] != 0;
    });
}

LoopResult CheckFile::run_loop(const AnyPosition& start, const Loop& loop) const {
    Reply reply;
    const LoopResult result = state_->guest.run_loop(state_->rules, start, loop, reply);
    state_->require_answer(reply);
    return result;
}

}  // namespace inarow::host
