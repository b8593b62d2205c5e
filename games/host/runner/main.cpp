// inarow-runner LIBRARY confined|trusted [renewable]: the child process in which a user's code
// runs.

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <concepts>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <new>
#include <span>

#include "games/host/runner/system_calls.hpp"
#include "games/host/runner/traps.hpp"

namespace inarow::host::runner {
namespace {

// The user's library, loaded at the first call so that a fault in its global variables is that
// call's fault.
class Library {
public:
    explicit Library(const char* path) : path_(path) {}

    template <typename Function>
    requires std::is_function_v<Function> Function* find(const char* name) {
        if (handle_ == nullptr) handle_ = dlopen(path_, RTLD_NOW);
        void* symbol = handle_ == nullptr ? nullptr : dlsym(handle_, name);
        if (symbol != nullptr) return reinterpret_cast<Function*>(symbol);
        std::string_view reason = dlerror();
        if (reason.starts_with(path_)) reason.remove_prefix(std::string_view(path_).size());
        die(Outcome::unloadable, reason);
    }

private:
    const char* path_;
    void* handle_ = nullptr;
};

// Each call prints from the start of the file, so the limit on its size is a limit for one call.
void rewind_output() {
    std::cout.flush();
    (void)std::fflush(stdout);
    lseek(STDOUT_FILENO, 0, SEEK_SET);
}

void count_call(volatile Control& control, std::uint64_t& calls) {
    control.progress = ++calls;
}

template <std::invocable Work>
void guarded(Work work) {
    try {
        work();
    } catch (const OffBoard& error) {
        note_failure(Outcome::off_board, {}, error.line(), error.cell());
    } catch (const std::bad_alloc&) {
        die(Outcome::out_of_memory);
    } catch (const std::exception& error) {
        note_failure(Outcome::exception, error.what());
    } catch (...) {
        note_failure(Outcome::exception);
    }
}

void run_order(Library& library, Control& control, std::uint64_t& calls) {
    auto* has_won = library.find<bool(const Grid&, Piece, Cell)>("inarow_has_won");
    const AnyCheck check([&](const Grid& grid, Piece piece, Cell last) {
        count_call(control, calls);
        if (calls % 256 == 0) rewind_output();
        // A loop can run for days, and must not outlive a parent that Ctrl-C has ended.
        if (char byte = 0;
            calls % 16384 == 0 && recv(socket_descriptor, &byte, 1, MSG_DONTWAIT) == 0)
            _exit(0);
        return has_won(grid, piece, last);
    });
    LoopOrder& order = control.order;
    order.result = run_loop(AnyGame(order.rules, check), order.start, order.loop);
}

constexpr int renewal_status = 117;

// Returns in a child. This process never loads the user's code, so every child starts clean.
// It makes another when one ends on request, and otherwise ends as the child did.
void supervise() {
    int status = 0;
    do {
        const pid_t child = fork();
        if (child == 0) return;
        if (child < 0 || waitpid(child, &status, 0) != child) _exit(1);
    } while (WIFEXITED(status) && WEXITSTATUS(status) == renewal_status);
    if (WIFSIGNALED(status)) (void)std::raise(WTERMSIG(status));
    _exit(WEXITSTATUS(status));
}

void serve(Library& library, Exchange& exchange) {
    Control& control = exchange.control;
    decltype(&inarow_answer) answer = nullptr;
    std::uint64_t calls = 0;
    for (char byte = 0; read(socket_descriptor, &byte, 1) == 1;) {
        if (byte == renew_request) _exit(renewal_status);
        if (control.rewind_input) {
            (void)std::fflush(stdin);
            std::rewind(stdin);
            std::cin.clear();
        }
        for (rewind_output(); control.next < control.count; ++control.next) {
            count_call(control, calls);
            guarded([&] {
                if (answer == nullptr)
                    answer = library.find<decltype(inarow_answer)>("inarow_answer");
                if (control.run_loop) return run_order(library, control, calls);
                answer(exchange.slots.at(control.next).call);
            });
            rewind_output();
        }
        if (write(socket_descriptor, &byte, 1) != 1) return;
    }
}

}  // namespace
}  // namespace inarow::host::runner

int main(int argc, char** argv) {
    using namespace inarow::host;
    const std::span words(argv, static_cast<std::size_t>(argc));
    void* file =
        mmap(nullptr, sizeof(Exchange), PROT_READ | PROT_WRITE, MAP_SHARED, exchange_descriptor, 0);
    if (words.size() < 3 || file == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr)
        std::cerr << "inarow-runner is started by inarow and inarow-lab, not by hand.\n";
        return 2;
    }
    close(exchange_descriptor);
    // A line that was printed must not be lost in a crash, and a program's reads must start afresh.
    (void)std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    (void)std::setvbuf(stdin, nullptr, _IONBF, 0);
    auto& exchange = *static_cast<Exchange*>(file);
    if (words.size() > 3) runner::supervise();
    runner::set_traps(exchange);
    if (std::string_view(words[2]) == "confined" && !runner::restrict_system_calls()) {
        runner::die(Outcome::unloadable, "this system cannot filter system calls");
    }
    runner::Library library(words[1]);
    runner::serve(library, exchange);
    _exit(0);  // the user's destructors have nothing left to say
}
