#include "games/base/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/format.h>

#include <inarow/error.hpp>

namespace inarow {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const {
        if (file != stdin) (void)std::fclose(file);
    }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// Writes the bytes beside `path`, ready to be moved into its place.
fs::path write_draft(const fs::path& path, std::string_view bytes) {
    static std::atomic<unsigned> drafts = 0;
    std::error_code ignored;  // fopen() reports it, with the name that the user gave
    fs::create_directories(path.parent_path(), ignored);
    fs::path draft = path.parent_path() / fmt::format(".inarow-{}-{}.tmp", getpid(), ++drafts);
    const OpenFile file(std::fopen(draft.c_str(), "wbe"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        const int reason = errno;
        fs::remove(draft, ignored);
        errno = reason;
        throw_system_error("cannot write " + path.string());
    }
    return draft;
}

}  // namespace

void throw_system_error(std::string_view what) {
    throw Error(fmt::format("{}: {}", what, std::generic_category().message(errno)));
}

std::string read_file(const fs::path& path, std::size_t limit) {
    const OpenFile file(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"));
    if (!file) throw_system_error("cannot read " + path.string());
    std::string bytes;
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > limit) {
            throw Error(
                fmt::format("{} is larger than the limit of {} kB", path.string(), limit / 1024));
        }
    }
    if (std::ferror(file.get()) != 0) throw_system_error("cannot read " + path.string());
    return bytes;
}

std::string_view without_mark(std::string_view text) {
    return text.substr(text.starts_with("\uFEFF") ? 3 : 0);
}

std::string_view plain_text(std::string_view bytes, const fs::path& path) {
    if (bytes.find('\0') != std::string::npos) {
        throw Error(path.string() + " is UTF-16 or not text at all: save it as UTF-8");
    }
    return without_mark(bytes);
}

std::string read_text(const fs::path& path, std::size_t limit) {
    return std::string(plain_text(read_file(path, limit), path));
}

void write_file(const fs::path& path, std::string_view bytes) {
    const fs::path draft = write_draft(path, bytes);
    std::error_code error;
    fs::rename(draft, path, error);
    if (!error) return;
    fs::remove(draft);
    throw Error(fmt::format("cannot write {}: {}", path.string(), error.message()));
}

bool write_new_file(const fs::path& path, std::string_view bytes) {
    if (fs::exists(fs::symlink_status(path))) return false;
    write_file(path, bytes);
    return true;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const auto real = [](const fs::path& given) {
        return (fs::weakly_canonical(fs::absolute(given)) / "").string();
    };
    return real(path).starts_with(real(folder));
}

ScratchFolder::ScratchFolder() {
    std::string name = (fs::temp_directory_path() / "inarow-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw_system_error("cannot make a temporary folder");
    path_ = fs::canonical(name);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace inarow
