#include "games/host/includes.hpp"

#include <inarow/notation/text.hpp>

namespace inarow::host {
namespace {

using Files = std::map<std::string, std::string>;

void follow_includes(std::string_view text, const fs::path& root, const fs::path& here,
                     Files& files) {
    for (std::string_view line : split(text, "\n")) {
        line = trim(line);
        if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) continue;
        const auto parts = split(line, "<>\"");
        if (parts.size() < 3) continue;
        for (const fs::path& from : {here, fs::path()}) {
            const fs::path name = (from / parts[1]).lexically_normal();
            std::error_code ignored;
            if (files.contains(name) || !fs::is_regular_file(root / name, ignored)) continue;
            follow_includes(files[name] = read_file(root / name), root, name.parent_path(), files);
        }
    }
}

}  // namespace

Files included_files(std::string_view text, const fs::path& folder) {
    Files files;
    follow_includes(text, folder, {}, files);
    return files;
}

}  // namespace inarow::host
