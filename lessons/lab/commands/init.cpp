#include <cstdlib>

#include <fmt/format.h>

#include "games/base/text.hpp"
#include "lessons/lab/commands/student.hpp"
#include "lessons/lab/workspace/screen.hpp"
#include "lessons/lab/workspace/state.hpp"

namespace inarow::lab::commands {
namespace {

// `./run` is no use from another folder, so the way there names the script in full.
std::string command_from_anywhere(std::string_view words) {
    const char* script = std::getenv("INAROW_RUN");
    if (script == nullptr) return lab_command(words);
    return fmt::format("{} lab {}", shell_word(fs::weakly_canonical(fs::absolute(script)).string()),
                       words);
}

void print_changes(const fs::path& root, const Changes& changes) {
    for (const std::string& name : changes.new_lessons) fmt::print("Added {}\n", printable(name));
    for (const fs::path& file : changes.refreshed) fmt::print("Updated {}\n", file.string());
    for (const fs::path& file : changes.kept) {
        fmt::print("Kept your {}. Its original has changed: see {}\n", file.string(),
                   given_path(root, file).lexically_proximate(fs::current_path()).string());
    }
    fmt::print("The workspace is up to date, and your work is as you left it.\n");
}

}  // namespace

cli::Exit init(cli::Options& options) {
    std::optional<std::string> pack;
    options.text("course", "PACK", pack, "the folder that your instructor gave you");
    const auto words = options.parse(
        {"[FOLDER] [--course PACK]", "inarow-lab init\ninarow-lab init my-game --course stage-2",
         "Makes the folder (by default inarow-course), or brings a workspace up to date.\n"
         "A file that you have changed is never overwritten."},
        1);
    const fs::path root = words.empty()
                              ? Workspace::find(fs::current_path()).value_or("inarow-course")
                              : fs::path(words[0]);
    const bool existed = fs::exists(settings_path(root));
    const Changes changes = set_up_workspace(fs::absolute(root), pack);
    if (existed) {
        print_changes(fs::absolute(root), changes);
        return cli::Exit::success;
    }
    const Style style(stdout);
    fmt::print("Made {}, with {}. To begin:\n\n  cd {}\n  {}   {}\n  {}  {}\n",
               printable(root.string()), counted(std::ssize(changes.new_lessons), "lesson"),
               shell_word(root.string()), command_from_anywhere("show"),
               style.paint(Tone::faint, "# read the first lesson"), command_from_anywhere("watch"),
               style.paint(Tone::faint, "# check your file each time you save it"));
    return cli::Exit::success;
}

}  // namespace inarow::lab::commands
