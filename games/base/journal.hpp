/// @file
/// A record of finished work that survives a kill, so that a long job can resume.
#pragma once

#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "games/base/files.hpp"

namespace inarow {

/// Results by key, each appended to a file as soon as it is known. Threads may share one.
///
/// The file is text. Its first line is `inarow-journal VERSION JOB`, and each other line is
/// `CHECKSUM KEY VALUE`. A line that was cut short or damaged is ignored, so its work is done
/// again.
class Journal {
public:
    static constexpr int format_version = 1;

    /// Opens the file, or makes it and its folder. `job` is a fingerprint() of all that the results
    /// depend on, apart from what is in their keys: the journal of another job is started afresh.
    /// Throws an Error if the file is in use, is in a newer format or is not a journal.
    Journal(const fs::path& file, std::string_view job);

    /// The latest value that was added under a key, in this run or an earlier one.
    std::optional<std::string> find(std::string_view key) const;

    /// Appends a result. The key is one word, and the value is one line, such as compact JSON.
    void add(std::string_view key, std::string_view value);

    /// How many keys have a value.
    std::size_t size() const;

private:
    void load(std::string_view lines);
    void append(std::string_view text);

    fs::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
    std::map<std::string, std::string, std::less<>> values_;
    mutable std::mutex mutex_;
};

}  // namespace inarow
