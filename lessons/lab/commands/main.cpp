#include <vector>

#include "games/cli/program.hpp"
#include "lessons/lab/commands/instructor.hpp"
#include "lessons/lab/commands/student.hpp"

int main(int argc, char** argv) {
    using namespace inarow;
    const std::vector<cli::Command> all{
        {"init", "Make a workspace, or bring one up to date", lab::commands::init},
        {"show", "Show a lesson and run its example", lab::commands::show},
        {"watch", "Check your work each time you save it", lab::commands::watch},
        {"check", "Check a lesson, or any file's win check", lab::commands::check},
        {"list", "List the lessons and how far you are", lab::commands::list},
        {"hint", "Give the next hint", lab::commands::hint},
        {"run", "Run the main function in your file", lab::commands::run},
        {"play", "Play the game that your own code runs", lab::commands::play},
        {"solution", "Show a lesson's solution", lab::commands::solution},
        {"reset", "Start a lesson again, keeping a copy", lab::commands::reset},
        {"assign", "Make a term's handouts, student packs and autograders", lab::commands::assign},
        {"grade", "Grade a class, and fill in its gradebook", lab::commands::grade},
        {"verify", "Prove that lessons are sound", lab::commands::verify},
        {"tournament", "Play a class's players against each other", lab::commands::tournament},
    };
    return cli::run_program(
        {"inarow-lab", "The inarow course, for students and instructors", "init", all}, argc, argv);
}
