#include "games/catalogue/settings.hpp"

#include <inarow/notation/text.hpp>

#include "games/base/interrupt.hpp"
#include "games/base/names.hpp"
#include "games/base/numbers.hpp"

namespace inarow {

PlayerSettings read_player_settings(std::string_view text, std::string_view usual, bool has_depth) {
    static constexpr std::array<std::string_view, 3> names{"time", "nodes", "depth"};
    PlayerSettings settings{.budget = {.stop = &interrupted()}};
    for (const std::string_view setting : split(text.empty() ? usual : text, ",:")) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string_view::npos)
            throw Error(in_quotes(setting) +
                        " is not a setting: write one as time=200ms or nodes=5000");
        const std::string_view name = names.at(
            find_name({names.data(), has_depth ? 3U : 2U}, setting.substr(0, equals), "setting"));
        const std::string_view value = setting.substr(equals + 1);
        if (name == "time") settings.budget.time = parse_time(value, name);
        if (name == "nodes")
            settings.budget.nodes =
                static_cast<std::uint64_t>(parse_integer(value, name, 1, 4'000'000'000));
        if (name == "depth") settings.depth = static_cast<int>(parse_integer(value, name, 1, 100));
    }
    return settings;
}

}  // namespace inarow
