#include "games/play/seat.hpp"

#include <fmt/format.h>

#include "games/host/diagnostics.hpp"
#include "games/host/user_check.hpp"
#include "games/host/user_player.hpp"
#include "games/ui/picture.hpp"

namespace inarow {
namespace {

// Long enough for any search that a person would sit through, yet a hang is still reported.
constexpr std::chrono::seconds own_move_time(10);

// Its author is at the keyboard, so a failure is shown in full.
class OwnPlayer final : public Player {
public:
    OwnPlayer(const Rules& rules, const fs::path& file, std::uint64_t seed)
        : game_(rules),
          source_(host::Source::read(file)),
          player_(host::compile(source_, host::player_build(host::Confinement::none)), rules,
                  own_move_time) {
        player_.seed(seed);
    }

    Choice choose(const AnyPosition& position) override {
        try {
            return player_.choose(position);
        } catch (const host::Forfeit& forfeit) {
            const std::string code = host::quote_line(source_, forfeit.line());
            std::string board = draw_text({to_grid(game_.board(position))});
            board.pop_back();
            throw Error(fmt::format("{} gave no legal move for {}. {}\n{}{}", source_.name,
                                    symbol(position.to_move()), forfeit.what(),
                                    code.empty() ? "" : code + '\n', board));
        }
    }

private:
    AnyGame game_;
    host::Source source_;
    host::UserPlayer player_;
};

}  // namespace

std::unique_ptr<Player> seat_player(const Rules& rules, std::string_view name, std::uint64_t seed) {
    if (!host::names_source_file(name)) return make_player(rules, name, seed);
    host::validate_for_choose_move(rules);
    return std::make_unique<OwnPlayer>(rules, name, seed);
}

}  // namespace inarow
