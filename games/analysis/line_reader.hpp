/// @file
/// Lines of input, as many at a time as have arrived.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "games/base/descriptor.hpp"
#include "games/base/files.hpp"

namespace inarow {

/// Reads a file of any length in batches. A program that sends one line and waits gets its answer,
/// and a long file keeps every core busy.
class LineReader {
public:
    /// Longer lines are cut to this.
    static constexpr std::size_t longest = std::size_t{64} << 10U;

    /// `-` is standard input. Throws an Error if the file cannot be opened.
    explicit LineReader(const fs::path& file);

    /// The next lines. None at the end of the input, or after Ctrl-C.
    std::vector<std::string> next();

private:
    fs::path path_;
    Descriptor file_;
    std::string partial_;
    char previous_ = 0;
    bool begun_ = false;
};

}  // namespace inarow
