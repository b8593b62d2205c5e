// From a changed file to its verdict, through the program as a student runs it.

#include <benchmark/benchmark.h>

#include "tests/support/programs.hpp"
#include "tests/support/win_checks.hpp"

namespace {

using namespace inarow;

void verdict(benchmark::State& state, const std::string& code, int status) {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "mine.cpp";
    int edit = 0;
    for ([[maybe_unused]] auto round : state) {
        write_file(file,
                   test::check_preamble + code + "\n// " + file.string() + std::to_string(++edit));
        if (test::run({"inarow-lab", "check", file}).status != status) {
            state.SkipWithError("the wrong verdict");
            break;
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    const auto add = [](const char* name, const std::string& code, int status) {
        benchmark::RegisterBenchmark(name, verdict, code, status)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->Iterations(5);
    };
    const std::string& scan = test::correct_checks.at("scan");
    add("correct/target:300ms", scan, 0);
    add("wrong/target:300ms", std::string(scan).replace(scan.find("i < k"), 5, "i < 3"), 1);
    add("iostream/target:600ms", "#include <iostream>\n" + scan, 0);
    add("endless/target:about_1s", "bool has_won(const Grid&, Piece) { for (;;) {} }", 1);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
