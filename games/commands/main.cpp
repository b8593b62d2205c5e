#include <array>

#include "games/commands/commands.hpp"

int main(int argc, char** argv) {
    using namespace inarow;
    static constexpr auto all = std::to_array<cli::Command>({
        {"play", "Play a game", commands::play},
        {"list", "List the games, players and win checks", commands::list},
        {"show", "Draw a position and say how it stands", commands::show},
        {"move", "Print a computer player's move", commands::move},
        {"solve", "Find the exact result of positions", commands::solve},
        {"count", "Count move sequences or distinct positions", commands::count},
        {"match", "Play a round robin, and rate the players", commands::match},
        {"bench", "Time the win checks side by side", commands::bench},
        {"book", "Make the Connect Four opening book", commands::book},
    });
    return cli::run_program(
        {"inarow", "Connect Four, tic-tac-toe, gomoku and every k-in-a-row game between", "play",
         all},
        argc, argv);
}
