// Save to verdict: from writing a changed solution in a workspace to the report on it.
// The targets are 0.6 s for the median lesson and 2 s for each. `watch` adds at most 50 ms.

#include <chrono>
#include <string>

#include <benchmark/benchmark.h>

#include "lessons/lab/workspace/screen.hpp"

using namespace inarow;
using namespace inarow::lab;

namespace {

void save_to_verdict(benchmark::State& state, const Workspace* workspace, const Lesson* lesson) {
    const Judge judge(*lesson);  // `watch` prepares this while the student reads
    const std::string solution = lesson->source(lesson_file::solution).text;
    for ([[maybe_unused]] const auto round : state) {
        const auto now = std::chrono::system_clock::now().time_since_epoch().count();
        write_file(workspace->path_of(*lesson, lesson->exercise),
                   solution + "// never seen by the cache: " + std::to_string(now) + '\n');
        if (!check_exercise(*workspace, judge).passed()) state.SkipWithError("the solution fails");
    }
}

}  // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const ScratchFolder scratch;
    set_up_workspace(scratch.path());
    const Workspace workspace(scratch.path());
    for (const Lesson& lesson : workspace.lessons()) {
        benchmark::RegisterBenchmark(lesson.name.c_str(), save_to_verdict, &workspace, &lesson)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->Iterations(3);
    }
    benchmark::RunSpecifiedBenchmarks();
}
