#include "games/base/names.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include <fmt/ranges.h>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

namespace inarow {
namespace {

std::string folded(std::string_view name) {
    std::string plain = lower_case(name.substr(0, 200));
    std::erase_if(plain,
                  [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    return plain;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replace = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replace, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::size_t find_name(std::span<const std::string_view> names, std::string_view typed,
                      std::string_view kind) {
    const std::string wanted = folded(typed);
    std::string_view nearest;
    std::size_t least = std::max<std::size_t>(2, wanted.size() / 2) + 1;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string name = folded(names[index]);
        if (name == wanted) return index;
        const bool begun = wanted.size() > 1 && name.starts_with(wanted);
        const std::size_t distance = begun ? 1 : edit_distance(wanted, name);
        if (distance < least && distance < name.size()) {
            least = distance;
            nearest = names[index];
        }
    }
    const std::string help = nearest.empty()
                                 ? fmt::format("Choose from: {}", fmt::join(names, ", "))
                                 : fmt::format("Did you mean '{}'?", nearest);
    throw Error(fmt::format("there is no {} called {}. {}", kind, in_quotes(typed), help));
}

}  // namespace inarow
