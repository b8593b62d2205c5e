#include "games/analysis/line_reader.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <inarow/error.hpp>

#include "games/base/interrupt.hpp"

namespace inarow {

LineReader::LineReader(const fs::path& file)
    : path_(file), file_(file == "-" ? dup(STDIN_FILENO) : open(file.c_str(), O_RDONLY)) {
    if (file_.number() < 0) throw_system_error("cannot read " + file.string());
}

std::vector<std::string> LineReader::next() {
    std::vector<std::string> lines;
    std::string block(longest, '\0');
    while (lines.empty() && !interrupted()) {
        const ssize_t count = read(file_.number(), block.data(), block.size());
        if (count < 0 && !interrupted()) throw_system_error("cannot read " + path_.string());
        if (count == 0 && !partial_.empty()) lines.push_back(std::exchange(partial_, {}));
        if (count <= 0) break;
        std::string_view text(block.data(), static_cast<std::size_t>(count));
        if (!std::exchange(begun_, true)) text = plain_text(text, path_);
        for (const char letter : text) {
            if (std::exchange(previous_, letter) == '\r' && letter == '\n') continue;
            if (letter == '\n' || letter == '\r') {
                lines.push_back(std::exchange(partial_, {}));
            } else if (partial_.size() < longest) {
                partial_ += letter;
            }
        }
    }
    return lines;
}

}  // namespace inarow
