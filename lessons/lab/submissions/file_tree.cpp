#include "lessons/lab/submissions/file_tree.hpp"

#include "games/base/fingerprint.hpp"
#include "lessons/lab/submissions/file_kinds.hpp"

namespace inarow::lab {

FileTree read_tree(const fs::path& folder) {
    FileTree files;
    for (const auto& item : fs::recursive_directory_iterator(
             folder, fs::directory_options::follow_directory_symlink)) {
        const std::string path = item.path().lexically_relative(folder);
        if (item.is_regular_file() && !is_clutter(path)) {
            files[path] = read_file(item.path(), item.file_size());
        }
    }
    return files;
}

void graft(FileTree& tree, const fs::path& folder, const FileTree& files) {
    for (const auto& [path, bytes] : files) tree[folder / path] = bytes;
}

std::string tree_fingerprint(const FileTree& files) {
    std::vector<std::string_view> parts;
    for (const auto& [path, bytes] : files) parts.insert(parts.end(), {path, bytes});
    return fingerprint(parts);
}

}  // namespace inarow::lab
