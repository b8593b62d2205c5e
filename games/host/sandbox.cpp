#include "games/host/sandbox.hpp"

#include <unistd.h>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

#include "games/host/guest.hpp"

namespace inarow::host {
namespace {

constexpr uid_t nobody = 65534;

// What a compiler and its output need. The rest of /usr can hold lessons and people's files.
std::vector<fs::path> system_folders() {
    std::vector<fs::path> folders{"/bin", "/lib", "/lib64", "/etc/alternatives",
                                  "/etc/ld.so.cache"};
    const fs::path toolchain = compiler_path().parent_path().parent_path();
    for (const char* name : {"bin", "lib", "lib64", "libexec", "include"}) {
        folders.push_back(fs::path("/usr") / name);
        if (toolchain != "/usr") folders.push_back(toolchain / name);
    }
    if (toolchain != "/usr") {  // a conda toolchain keeps its system root beside those
        for (const auto& entry : fs::directory_iterator(toolchain)) {
            if (entry.path().string().ends_with("-linux-gnu")) folders.push_back(entry.path());
        }
    }
    return folders;
}

std::vector<std::string> bubblewrap_words(const Launch& launch, const Access& access) {
    std::vector<std::string> words{"bwrap",         "--unshare-all", "--die-with-parent",
                                   "--new-session", "--cap-drop",    "ALL",
                                   "--hostname",    "sandbox"};
    const auto add = [&](std::initializer_list<std::string> more) {
        words.insert(words.end(), more);
    };
    static const std::vector<fs::path> system = system_folders();
    for (const fs::path& folder : system) {
        add({"--ro-bind-try", folder, folder});
        // An installed framework holds the answers to the lessons.
        if (folder.filename() == "include" && fs::exists(folder / "inarow")) {
            add({"--tmpfs", folder / "inarow", "--remount-ro", folder / "inarow"});
        }
    }
    add({"--dev-bind", "/dev/null", "/dev/null"});
    for (const fs::path& path : access.readable) add({"--ro-bind", path, path});
    if (!access.writable.empty()) add({"--bind", access.writable, access.writable});
    add({"--remount-ro", "/", "--chdir", launch.folder.empty() ? "/" : launch.folder.string(),
         "--"});
    words.insert(words.end(), launch.words.begin(), launch.words.end());
    return words;
}

// Why a correct file would not compile and run under this confinement, or nothing if it would.
// A fault of the machine's must not come out as a class of zeros.
std::string try_confinement(Confinement confinement) {
    if (confinement == Confinement::other_user && geteuid() != 0) {
        return "only root can run it as another user";
    }
    if (confinement == Confinement::bubblewrap && !find_program("bwrap")) {
        return "bubblewrap is not installed (on Debian or Ubuntu: apt install bubblewrap)";
    }
    const Finished start = run_to_end(confine({.words = {"/bin/true"}}, confinement, {}));
    if (!start.ending.ok()) {
        return "the sandbox does not start here (" + std::string(trim(start.output)) + ")";
    }
    const Source trial{"a trial file",
                       "#include <inarow/grid.hpp>\n"
                       "bool has_won(const inarow::Grid&, inarow::Piece) { return false; }\n"};
    try {
        Guest guest(compile(trial, {.adapter = std::string(has_won_adapter),
                                    .confinement = confinement,
                                    .headers = std::vector<std::string>{}}));
        const Reply reply = guest.ask_aloud({});
        if (reply.answered()) return {};
        return "code does not run in the sandbox (" + std::string(trim(reply.printed)) + ")";
    } catch (const CompileError& error) {
        return std::string("code does not compile in the sandbox (") + error.what() + ")";
    }
}

}  // namespace

Launch confine(Launch launch, Confinement confinement, const Access& access) {
    if (confinement == Confinement::none) return launch;
    // A compiler cache would be shared between submissions.
    launch.environment = {"PATH=/usr/bin:/bin", "LC_ALL=C", "CCACHE_DISABLE=1",
                          "TMPDIR=" + access.writable.string()};
    if (confinement == Confinement::bubblewrap) {
        launch.words = bubblewrap_words(launch, access);
    } else {
        launch.user = nobody;
        if (!access.writable.empty() && chown(access.writable.c_str(), nobody, nobody) != 0) {
            throw_system_error("cannot hand a scratch folder to an unprivileged user");
        }
    }
    return launch;
}

void require_confinement(Confinement confinement) {
    if (confinement == Confinement::none) return;
    const std::string reason = try_confinement(confinement);
    if (reason.empty()) return;
    throw Error("other people's code cannot be confined: " + reason +
                ". If you trust it, or this machine is disposable, pass --unconfined");
}

}  // namespace inarow::host
