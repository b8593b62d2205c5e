#include <vector>

#include "games/cli/program.hpp"
#include "lessons/lab/commands/tournament.hpp"

int main(int argc, char** argv) {
    using namespace inarow;
    const std::vector<cli::Command> all{
        {"tournament", "Play a class's players against each other", lab::tournament_command},
    };
    return cli::run_program(
        {"inarow-lab", "The inarow course, for students and instructors", "init", all}, argc, argv);
}
