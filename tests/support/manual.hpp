// The manual's fenced blocks, and running them as a reader would.
#pragma once

#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "tests/support/programs.hpp"

namespace inarow::test {

inline std::vector<std::string> blocks_in(const fs::path& page, const std::string& language) {
    const std::string text = read_file(source_path(page));
    const std::string fence = "```" + language + '\n';
    std::vector<std::string> blocks;
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        at += fence.size();
        blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
    return blocks;
}

// Runs a script that must succeed, with `folder` as its home and `bin` first on its PATH.
inline std::string run_script(const std::string& script, const fs::path& folder,
                              const fs::path& bin = install_root() / "bin") {
    const auto ran = host::run_to_end(
        {.words = {"bash", "-ec", "export HOME=$PWD PATH=$0:$PATH\n" + script, bin},
         .folder = folder});
    CHECK_MESSAGE(ran.ending.ok(), script, ran.output);
    return ran.output;
}

}  // namespace inarow::test
