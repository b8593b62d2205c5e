#include "games/base/journal.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>

#include <fmt/format.h>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

#include "games/base/fingerprint.hpp"

namespace inarow {
namespace {

constexpr std::string_view journal_mark = "inarow-journal ";
constexpr std::size_t max_journal_bytes = std::size_t{1} << 30U;

}  // namespace

Journal::Journal(const fs::path& file, std::string_view job) : path_(file) {
    std::error_code ignored;  // fopen() reports it
    fs::create_directories(file.parent_path(), ignored);
    file_ = {std::fopen(file.c_str(), "abe"), [](std::FILE* open) { return std::fclose(open); }};
    if (!file_) throw_system_error("cannot write " + file.string());
    if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw Error(file.string() + " is in use by another run. Wait for that one, or stop it.");
    }
    const std::string text = read_file(file, max_journal_bytes);
    const std::string format = fmt::format("{}{} ", journal_mark, format_version);
    const std::string heading = fmt::format("{}{}\n", format, job);
    if (text.starts_with(heading)) {
        load(std::string_view(text).substr(heading.size()));
        if (!text.ends_with('\n')) append("\n");
    } else if (text.starts_with(format) || format.starts_with(text)) {
        if (ftruncate(fileno(file_.get()), 0) != 0) {
            throw_system_error("cannot write " + file.string());
        }
        append(heading);
    } else {
        throw Error(fmt::format("{} {}. Move it away, or choose another folder.", file.string(),
                                text.starts_with(journal_mark)
                                    ? "was written by a newer version of inarow"
                                    : "is not one of inarow's journals"));
    }
}

void Journal::load(std::string_view lines) {
    for (const std::string_view line : split(lines, "\n")) {
        const std::size_t first = line.find(' ');
        const std::size_t second = line.find(' ', first + 1);
        if (second == std::string_view::npos) continue;
        const std::string_view key = line.substr(first + 1, second - first - 1);
        const std::string_view value = line.substr(second + 1);
        if (line.substr(0, first) == fingerprint({key, value})) values_[std::string(key)] = value;
    }
}

void Journal::append(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() ||
        std::fflush(file_.get()) != 0) {
        throw_system_error("cannot write " + path_.string());
    }
}

std::optional<std::string> Journal::find(std::string_view key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = values_.find(key);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

void Journal::add(std::string_view key, std::string_view value) {
    if (key.find_first_of(" \n") != std::string_view::npos ||
        value.find('\n') != std::string_view::npos) {
        throw std::invalid_argument("a journal's key is one word, and its value one line");
    }
    const std::scoped_lock lock(mutex_);
    append(fmt::format("{} {} {}\n", fingerprint({key, value}), key, value));
    values_[std::string(key)] = value;
}

std::size_t Journal::size() const {
    const std::scoped_lock lock(mutex_);
    return values_.size();
}

}  // namespace inarow
