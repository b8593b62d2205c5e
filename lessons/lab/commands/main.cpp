#include <vector>

#include "games/cli/program.hpp"

int main(int argc, char** argv) {
    using namespace inarow;
    const std::vector<cli::Command> all{};
    return cli::run_program(
        {"inarow-lab", "The inarow course, for students and instructors", "init", all}, argc, argv);
}
