#include "lessons/lab/submissions/file_kinds.hpp"

#include <algorithm>
#include <initializer_list>

#include <inarow/notation/text.hpp>

namespace inarow::lab {
namespace {

bool has_ending(std::string_view path, std::initializer_list<std::string_view> endings) {
    const std::string lower = lower_case(path);
    return std::ranges::any_of(endings, [&](std::string_view end) { return lower.ends_with(end); });
}

}  // namespace

bool is_source_name(std::string_view path) {
    return has_ending(path, {".cpp", ".cc", ".cxx", ".c++", ".cpp.txt"});
}

bool is_archive_name(std::string_view path) {
    return has_ending(path, {".zip", ".tar", ".tar.gz", ".tgz"});
}

bool is_clutter(std::string_view path) {
    return std::ranges::any_of(split(path, "/"), [](std::string_view part) {
        return (part.starts_with('.') && part != "." && part != "..") || part == "__MACOSX" ||
               part == "Thumbs.db" || part == "desktop.ini";
    });
}

std::string_view without_ending(std::string_view path) {
    const std::string_view name = path.substr(0, path.rfind('.'));
    return has_ending(name, {".tar", ".cpp"}) ? name.substr(0, name.size() - 4) : name;
}

}  // namespace inarow::lab
