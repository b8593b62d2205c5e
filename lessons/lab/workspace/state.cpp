#include "lessons/lab/workspace/state.hpp"

#include <fmt/format.h>

#include "lessons/lab/course/toml_file.hpp"

namespace inarow::lab {
namespace {
constexpr int workspace_format = 1;
}

std::optional<std::string> read_if_present(const fs::path& file) {
    if (!fs::exists(file)) return std::nullopt;
    return read_file(file, 64 * max_file_bytes);
}

std::string read_pack_name(const fs::path& root) {
    const TomlTable settings = TomlTable::read(settings_path(root), workspace_format);
    settings.allow({"pack"});
    return settings.text("pack", "");
}

void write_pack_name(const fs::path& root, const std::string& name) {
    write_file(settings_path(root),
               fmt::format("format = {}\npack = {}\n", workspace_format, toml_string(name)));
}

Course read_workspace_course(const fs::path& root) {
    const std::string pack = read_pack_name(root);
    return pack.empty() ? stock_course() : read_pack(state_path(root, pack));
}

}  // namespace inarow::lab
