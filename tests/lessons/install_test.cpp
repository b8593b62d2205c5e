// An installation works once it has been moved, and other CMake projects can use the framework.

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "games/host/compiler.hpp"
#include "tests/support/manual.hpp"

namespace inarow::test {
namespace {

struct Installation {
    ScratchFolder home;
    fs::path prefix = home.path() / "moved here";

    Installation() {
        run_script(fmt::format("cmake --install {} --prefix first && mv first {}",
                               shell_word(install_root().string()), shell_word(prefix.string())),
                   home.path());
    }

    std::string in_shell(const std::string& script) const {
        return run_script(script, home.path(), prefix / "bin");
    }

    // Builds the framework page's first program with one of its CMake blocks, and runs it.
    std::string build_project(std::size_t block, const std::string& option) const {
        const auto lists = blocks_in("docs/framework.md", "cmake");
        const std::string found = "find_package(inarow 0.1 REQUIRED)\n";
        std::string text = lists.at(0);
        if (block > 0) text.replace(text.find(found), found.size(), lists.at(block));
        write_file(home.path() / "CMakeLists.txt", text);
        write_file(home.path() / "main.cpp", blocks_in("docs/framework.md", "cpp").at(0));
        return in_shell(fmt::format(
            "cmake -B {0} -G Ninja -DCMAKE_CXX_COMPILER={1} -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON "
            "-DCMAKE_DISABLE_FIND_PACKAGE_doctest=ON {2} && cmake --build {0} && {0}/doughnut",
            block, shell_word(host::compiler_path().string()), shell_word(option)));
    }
};

TEST_CASE_FIXTURE(Installation, "a moved installation plays, checks, teaches and grades") {
    for (const auto& entry : fs::recursive_directory_iterator(prefix)) CHECK(!entry.is_symlink());
    CHECK(contains(in_shell("inarow play --x fork --o priority"), "X wins"));
    CHECK(in_shell("inarow solve connect4 --moves 4") == "4 -1\n");
    in_shell("mkdir -p class/one; cp */share/inarow/lessons/08-any-size/solution.cpp class/one");
    CHECK(contains(in_shell("inarow-lab check class/one/solution.cpp"), "passes"));
    CHECK(contains(in_shell("inarow-lab grade class --lesson 08 --out out"), "1 passed"));
    CHECK(contains(in_shell("inarow-lab init work; cat work/compile_flags.txt"), prefix.string()));
    CHECK(contains(read_file(prefix / "share/man/man1/inarow-lab.1"), ".SS grade"));
    CHECK(contains(read_file(prefix / "share/man/man1/inarow.1"), "To begin:\n\\&  inarow play"));
    CHECK(
        in_shell("source */share/bash-completion/completions/inarow; COMP_WORDS=(inarow play gom); "
                 "COMP_CWORD=2; _inarow inarow gom play; echo ${COMPREPLY[@]}") ==
        "gomoku gomoku-exact\n");
}

TEST_CASE_FIXTURE(Installation,
                  "another project builds a variant through find_package and FetchContent") {
    CHECK(contains(build_project(0, "-DCMAKE_PREFIX_PATH=" + prefix.string()), "\nO"));
    CHECK(contains(build_project(1, "-DFETCHCONTENT_SOURCE_DIR_INAROW=" INAROW_SOURCE_DIR), "\nO"));
}

}  // namespace
}  // namespace inarow::test
