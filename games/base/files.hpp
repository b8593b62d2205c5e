/// @file
/// Reading and writing whole files, so that a kill in mid-write loses nothing.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace inarow {

namespace fs = std::filesystem;

/// The most that read_file() takes unless told otherwise.
inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20U;

/// Throws an Error that says `what` failed, and the reason in `errno`.
[[noreturn]] void throw_system_error(std::string_view what);

/// A file's bytes; `-` is standard input. Throws an Error if it is unreadable or over `limit`.
std::string read_file(const fs::path& path, std::size_t limit = max_file_bytes);

/// Text without the byte-order mark that some editors begin it with.
std::string_view without_mark(std::string_view text);

/// The start of a UTF-8 file without its byte-order mark. Throws an Error for UTF-16 or binary.
std::string_view plain_text(std::string_view bytes, const fs::path& path);

/// read_file(), then plain_text().
std::string read_text(const fs::path& path, std::size_t limit = max_file_bytes);

/// Writes a file whole or not at all, replacing any that is there and making its folder.
void write_file(const fs::path& path, std::string_view bytes);

/// write_file(), unless the file exists. Returns whether it was written.
bool write_new_file(const fs::path& path, std::string_view bytes);

/// Whether `path` is `folder` or is under it, once links are followed. Neither need exist.
bool is_within(const fs::path& path, const fs::path& folder);

/// A private temporary folder, removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

}  // namespace inarow
