// Running the built programs as a user would.
#pragma once

#include <string>
#include <vector>

#include "games/base/files.hpp"
#include "games/base/paths.hpp"
#include "games/host/process.hpp"

namespace inarow::test {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// `words[0]` is `inarow` or `inarow-lab`.
inline Ran run(std::vector<std::string> words, std::string_view input = {},
               const fs::path& folder = {}) {
    words[0] = install_root() / "bin" / words[0];
    const auto in = Descriptor::temporary_file();
    const auto out = Descriptor::temporary_file();
    const auto err = Descriptor::temporary_file();
    in.replace(input);
    const host::Ending ending =
        host::Child({.words = words,
                     .descriptors = {in.number(), out.number(), err.number()},
                     .folder = folder})
            .wait();
    return {ending.signal == 0 ? ending.status : 128 + ending.signal, out.contents(64 << 20),
            err.contents(64 << 20)};
}

inline fs::path source_path(const fs::path& relative) {
    return fs::path(INAROW_SOURCE_DIR) / relative;
}

}  // namespace inarow::test
