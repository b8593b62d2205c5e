#include "games/analysis/wording.hpp"

#include <fmt/format.h>

namespace inarow {
namespace {

// The number of moves to the end after `prefix`, if that is known.
std::string distance_text(const ScoreWords& words, Bounds bounds, std::string_view prefix) {
    if (!bounds.exact()) return {};
    return fmt::format("{}{}", prefix,
                       std::max(0, plies_to_end(words.left, bounds.lower, words.rules.misere)));
}

bool proven_draw(const ScoreWords& words, Bounds bounds) {
    return bounds == Bounds{0, 0} && words.rules.placement != Placement::pop_out;
}

}  // namespace

std::string ScoreWords::for_file(Bounds bounds, bool weak) const {
    if (rules.placement == Placement::pop_out) {
        if (bounds.sign() == 0) return "unknown";
        return (bounds.sign() > 0 ? "win" : "loss") +
               (weak ? "" : distance_text(*this, bounds, " "));
    }
    if (weak) bounds = {std::clamp(bounds.lower, -1, 1), std::clamp(bounds.upper, -1, 1)};
    return bounds.exact() ? std::to_string(bounds.lower)
                          : fmt::format("{}..{}", bounds.lower, bounds.upper);
}

std::string ScoreWords::for_person(Bounds bounds) const {
    if (bounds.sign() != 0)
        return (bounds.sign() > 0 ? "wins" : "loses") + distance_text(*this, bounds, " in ");
    if (proven_draw(*this, bounds)) return "draws";
    if (rules.placement != Placement::pop_out && bounds.lower == 0) return "wins or draws";
    if (rules.placement != Placement::pop_out && bounds.upper == 0) return "draws or loses";
    return "unknown";
}

std::string ScoreWords::brief(Bounds bounds) const {
    if (bounds.sign() != 0)
        return (bounds.sign() > 0 ? "W" : "L") + distance_text(*this, bounds, "");
    return proven_draw(*this, bounds) ? "=" : "?";
}

}  // namespace inarow
