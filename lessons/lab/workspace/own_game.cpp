#include "lessons/lab/workspace/own_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "lessons/lab/course/builds.hpp"
#include "lessons/lab/course/judge.hpp"

namespace inarow::lab {
namespace {

// It follows the student's file, whose own `main` is renamed out of the way.
std::string game_main(const Rules& board) {
    return fmt::format(R"(#undef main
#include <cstdio>
void display(const inarow::Grid& grid);
int main() try {{
    inarow::Grid grid({}, {}, {});
    const inarow::Piece winner = play_game(grid);
    std::puts("");
    if (winner == inarow::Piece::none && !is_full(grid)) return 0;
    display(grid);
    if (winner == inarow::Piece::none) std::puts("A draw.");
    else std::printf("%c wins!\n", inarow::symbol(winner));
}} catch (const std::exception& error) {{
    std::fprintf(stderr, "Your game stopped: %s\n", error.what());
    return 1;
}}
)",
                       board.height, board.width, board.connect);
}

const Lesson& lesson_with_game_loop(const Workspace& workspace) {
    for (const Lesson& lesson : workspace.lessons()) {
        if (std::ranges::count(lesson.supplies, "play_game") == 0) continue;
        if (workspace.standing(lesson) != Standing::not_started) return lesson;
        throw Error("your own game begins with lesson " + lesson.name + ", which is not started");
    }
    throw Error("no lesson of this course writes the game's loop yet");
}

// A file that was edited since its last check is checked now, so that it is not left out unfairly.
bool passes_now(const Workspace& workspace, const Lesson& lesson, const Rules& board) {
    const Standing standing = workspace.standing(lesson);
    if (standing == Standing::not_started || !lesson.supports(board)) return false;
    return standing == Standing::passed ||
           Judge(lesson).check(workspace.read(lesson, lesson.exercise), {.board = board}).passed();
}

}  // namespace

OwnGame build_own_game(const Workspace& workspace) {
    const Lesson& loop = lesson_with_game_loop(workspace);
    const Rules board = loop.board_for(workspace.course().board);
    OwnGame game{.own = loop.supplies};
    host::Build build{.adapter = game_main(board),
                      .kind = host::Build::Kind::program,
                      .flags = {"-Dmain=student_main"}};
    for (const Lesson& lesson : workspace.lessons()) {
        if (&lesson == &loop || lesson.supplies.empty()) continue;
        const bool own = passes_now(workspace, lesson, board);
        std::vector<std::string>& names = own ? game.own : game.supplied;
        names.insert(names.end(), lesson.supplies.begin(), lesson.supplies.end());
        if (!own) continue;
        // As a shared library, so that two lessons may each have a `main` or a helper of one name.
        host::Build part{.kind = host::Build::Kind::fast, .flags = lesson.flags};
        part.flags.emplace_back("-fno-sanitize=all");
        build.flags.push_back(host::compile(workspace.read(lesson, lesson.exercise), part).path);
    }
    build.objects.push_back(supplied_library_path());
    game.program = host::compile(workspace.read(loop, loop.exercise), build);
    return game;
}

}  // namespace inarow::lab
