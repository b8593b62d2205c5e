#include "lessons/lab/submissions/student.hpp"

#include <charconv>

#include <inarow/notation/text.hpp>

#include "lessons/lab/submissions/file_kinds.hpp"

namespace inarow::lab {
namespace {

bool all_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

// `Jane Doe_5521_assignsubmission_file`, then `/`, `_/` or `_`, then the file.
std::optional<OwnedPath> moodle_owner(std::string_view path) {
    constexpr std::string_view marker = "_assignsubmission_";
    const std::size_t at = path.substr(0, path.find('/')).find(marker);
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view who = path.substr(0, at);
    const std::size_t gap = who.rfind('_');
    if (gap == std::string_view::npos || !all_digits(who.substr(gap + 1))) return std::nullopt;

    std::string_view rest = path.substr(at + marker.size());
    rest.remove_prefix(std::min(rest.find_first_of("_/"), rest.size()));
    const std::string folder =
        std::string(who) + "_assignsubmission_file" + (rest.starts_with('_') ? "_" : "");
    if (rest.starts_with('_')) rest.remove_prefix(1);
    if (rest.starts_with('/')) rest.remove_prefix(1);
    return OwnedPath{{std::string(who.substr(0, gap)), std::string(who.substr(gap + 1)),
                      Platform::moodle, false, folder},
                     std::string(rest)};
}

// `name_[LATE_]user_upload_file`, `[LATE_]anon_code_upload_file` or `name_user_text.html`.
std::optional<OwnedPath> canvas_owner(std::string_view file) {
    const auto parts = split(file, "_");
    const auto start_of = [&](std::size_t part) {
        return static_cast<std::size_t>(parts[part].data() - file.data());
    };
    const auto is_late = [&](std::size_t part) { return lower_case(parts[part]) == "late"; };
    for (std::size_t user = 1; user + 1 < parts.size(); ++user) {
        const bool anonymous = parts[user - 1] == "anon" && user == (is_late(0) ? 2U : 1U);
        const bool typed = parts[user + 1] == "text.html" || parts[user + 1] == "link.html";
        const bool uploaded = all_digits(parts[user + 1]) && user + 2 < parts.size();
        if (!(anonymous || all_digits(parts[user])) || !(typed || uploaded)) continue;

        const bool late = anonymous ? is_late(0) : user > 1 && is_late(user - 1);
        const std::string_view name =
            anonymous ? "anon" : file.substr(0, start_of(late ? user - 1 : user) - 1);
        OwnedPath owned{{std::string(name), std::string(parts[user]), Platform::canvas, late}};
        if (uploaded) {
            owned.path = file.substr(start_of(user + 2));
            std::from_chars(parts[user + 1].data(), file.data() + file.size(), owned.upload);
        }
        return owned;
    }
    return std::nullopt;
}

}  // namespace

std::optional<OwnedPath> owner_of(std::string_view path) {
    if (auto owned = moodle_owner(path)) return owned;
    if (const std::size_t slash = path.find('/'); slash != std::string_view::npos) {
        const std::string_view name = path.substr(0, slash);
        if (name.empty() || name == "..") return std::nullopt;
        return OwnedPath{{std::string(name)}, std::string(path.substr(slash + 1))};
    }
    if (auto owned = canvas_owner(path)) return owned;
    if (!is_source_name(path) && !is_archive_name(path)) return std::nullopt;
    return OwnedPath{{std::string(without_ending(path))}, std::string(path)};
}

}  // namespace inarow::lab
