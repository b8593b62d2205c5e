#include "games/host/process.hpp"

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace inarow::host {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

// Descriptors that we inherited, or that a library opened, are not the child's to use.
void keep_descriptors_below(int count) {
#ifdef CLOSE_RANGE_CLOEXEC
    if (close_range(static_cast<unsigned>(count), ~0U, CLOSE_RANGE_CLOEXEC) == 0) return;
#endif
    const auto end = static_cast<int>(std::min(sysconf(_SC_OPEN_MAX), 65536L));
    for (int number = count; number < end; ++number) fcntl(number, F_SETFD, FD_CLOEXEC);
}

// Runs between fork and exec, so it must not allocate. Returns whether every step worked.
bool prepare_child(const Launch& launch, std::vector<int>& descriptors) {
    const auto limit = [](auto resource, std::size_t value) {
        const rlimit both{value, value};
        return value == 0 || setrlimit(resource, &both) == 0 || errno == EPERM;  // already lower
    };
    const auto count = static_cast<int>(descriptors.size());
    if (count > 0) setpgid(0, 0);
    for (int& number : descriptors) number = fcntl(number, F_DUPFD_CLOEXEC, count);
    for (int target = 0; const int number : descriptors) {
        if (dup2(number, target++) < 0) return false;
    }
    if (count > 0) keep_descriptors_below(count);
    sigset_t no_signals;  // the limits on time and output arrive as signals
    sigemptyset(&no_signals);
    sigprocmask(SIG_SETMASK, &no_signals, nullptr);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    if (launch.user &&
        (setgroups(0, nullptr) != 0 || setgid(*launch.user) != 0 || setuid(*launch.user) != 0)) {
        return false;
    }
    return (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) &&
           limit(RLIMIT_AS, launch.memory_bytes) && limit(RLIMIT_FSIZE, launch.file_bytes) &&
           limit(RLIMIT_CPU, static_cast<std::size_t>(launch.cpu_seconds));
}

}  // namespace

std::optional<fs::path> find_program(const std::string& name) {
    const auto runs = [](const fs::path& path) { return access(path.c_str(), X_OK) == 0; };
    if (name.find('/') != std::string::npos) {
        return runs(name) ? std::optional(fs::absolute(name)) : std::nullopt;
    }
    const char* path = std::getenv("PATH");
    for (const std::string_view folder : split(path == nullptr ? "/usr/bin:/bin" : path, ":")) {
        if (runs(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
    return std::nullopt;
}

Child::Child(const Launch& launch) : own_group_(!launch.descriptors.empty()) {
    const auto program = find_program(launch.words.at(0));
    if (!program) throw Error("cannot run " + launch.words[0] + ": it is not installed");
    const std::vector<char*> words = pointers_to(launch.words);
    const auto variables =
        launch.environment ? pointers_to(*launch.environment) : std::vector<char*>{};
    std::vector<int> descriptors = launch.descriptors;

    const std::scoped_lock lock(fork_mutex());
    pid_ = fork();
    if (pid_ < 0) throw_system_error("cannot start " + launch.words[0]);
    if (pid_ == 0) {
        if (prepare_child(launch, descriptors)) {
            execve(program->c_str(), words.data(), launch.environment ? variables.data() : environ);
        }
        _exit(127);
    }
    if (own_group_) setpgid(pid_, pid_);
}

Child::~Child() {
    kill();
    wait();
}

void Child::kill() const {
    if (!ending_) ::kill(own_group_ ? -pid_ : pid_, SIGKILL);
}

Ending Child::wait() {
    if (!ending_) {
        // The process is left unreaped at first, so that its group's number cannot be reused.
        siginfo_t info{};
        while (waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOWAIT) < 0 &&
               errno == EINTR) {
        }
        kill();
        waitpid(pid_, nullptr, 0);
        ending_ =
            info.si_code == CLD_EXITED ? Ending{info.si_status, 0} : Ending{0, info.si_status};
    }
    return *ending_;
}

Ending Child::wait_at_most(std::chrono::milliseconds patience) {
    const auto running = [this] {
        siginfo_t info{};
        waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOWAIT | WNOHANG);
        return info.si_pid == 0;
    };
    for (auto waited = patience.zero(); !ending_ && running(); ++waited) {
        if (waited >= patience) kill();
        poll(nullptr, 0, 1);
    }
    return wait();
}

Finished run_to_end(Launch launch, std::string_view input, std::chrono::seconds patience) {
    const Descriptor in = Descriptor::temporary_file();
    in.replace(input);
    auto [ours, theirs] = Descriptor::socket_pair();
    launch.descriptors = {in.number(), theirs.number(), theirs.number()};
    Child child(launch);
    theirs = Descriptor();

    Finished finished;
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::array<char, 16384> block{};
    for (pollfd waiting{ours.number(), POLLIN, 0}; !finished.timed_out;) {
        finished.timed_out = std::chrono::steady_clock::now() > deadline;
        if (poll(&waiting, 1, 500) <= 0) continue;
        const ssize_t count = read(ours.number(), block.data(), block.size());
        if (count <= 0) break;
        if (finished.output.size() < max_file_bytes) {
            finished.output.append(block.data(), static_cast<std::size_t>(count));
        }
    }
    if (finished.timed_out) child.kill();
    finished.ending = child.wait();
    return finished;
}

}  // namespace inarow::host
