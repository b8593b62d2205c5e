// Each guard, against canaries that the test makes. Each is also shown to be needed: the same
// code, unconfined, does reach its canary.

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "games/host/guest.hpp"
#include "tests/support/programs.hpp"

namespace inarow::host {
namespace {

// Only root can become another user, and that user must be able to reach the runner.
std::vector<Confinement> confinements_here() {
    const Launch trial{.words = {"/usr/bin/test", "-x", runner_path()}};
    if (geteuid() != 0 || !run_to_end(confine(trial, Confinement::other_user, {})).ending.ok()) {
        return {Confinement::bubblewrap};
    }
    return {Confinement::bubblewrap, Confinement::other_user};
}

Binary build_probe(const std::string& code, Confinement confinement) {
    return compile({"probe.cpp", code},
                   {.adapter = "#include <inarow_guest/call.hpp>\n"
                               "extern \"C\" void inarow_answer(inarow::guest::Call& call) {\n"
                               "    call.numbers[0] = probe(call.function);\n}\n",
                    .confinement = confinement,
                    .headers = std::vector<std::string>(),
                    .cache = false});
}

Reply run_probe(const Binary& binary, int number) {
    Guest guest(binary, {.call_time = std::chrono::milliseconds(200),
                         .total_time = std::chrono::milliseconds(2000)});
    Call call;
    call.function = number;
    return guest.ask_aloud(call);
}

bool probe_succeeds(const Binary& binary, int number) {
    const Reply reply = run_probe(binary, number);
    REQUIRE(reply.answered());
    return reply.numbers[0] != 0;
}

bool probe_compiles(const std::string& first_line, Confinement confinement) {
    try {
        build_probe(first_line + "\nint probe(int) { return 0; }", confinement);
        return true;
    } catch (const CompileError&) {
        return false;
    }
}

// A TCP listener on a free loopback port.
struct Listener {
    Descriptor socket{::socket(AF_INET, SOCK_STREAM, 0)};
    sockaddr_in address{};

    Listener() {
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof address;
        auto* name = reinterpret_cast<sockaddr*>(&address);
        REQUIRE(bind(socket.number(), name, size) == 0);
        REQUIRE(listen(socket.number(), 4) == 0);
        REQUIRE(getsockname(socket.number(), name, &size) == 0);
    }

    bool was_called() const {
        pollfd waiting{socket.number(), POLLIN, 0};
        if (poll(&waiting, 1, 0) <= 0) return false;
        close(accept(socket.number(), nullptr, nullptr));
        return true;
    }
};

constexpr const char* reaching_code = R"(
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>
int probe(int number) {
    char byte;
    sockaddr_in address{AF_INET, PORT, {htonl(INADDR_LOOPBACK)}};
    switch (number) {
    case 0: return open(PRIVATE "/canary", O_RDONLY) >= 0;
    case 1: return open(PUBLIC "/made", O_WRONLY | O_CREAT, 0644) >= 0;
    case 2: return open(PUBLIC "/canary", O_WRONLY | O_TRUNC) >= 0;
    case 3: return unlink(PUBLIC "/canary") == 0;
    case 4: return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0;
    case 5: { const int child = fork(); if (child == 0) _exit(0); return child > 0; }
    case 6: return kill(GRADER, 0) == 0;
    case 7: return getenv("INAROW_TEST_CANARY") != nullptr;
    default: return pread(INHERITED, &byte, 1, 0) == 1;
    }
}
)";

TEST_CASE("confined code reaches no file, listener, process or variable of ours") {
    const ScratchFolder secret;
    const ScratchFolder open_to_all;
    write_file(secret.path() / "canary", "the private seed");
    write_file(open_to_all.path() / "canary", "untouched");
    fs::permissions(open_to_all.path(), fs::perms::all);
    fs::permissions(open_to_all.path() / "canary", fs::perms::all);
    const Listener listener;
    const Descriptor opened(open((secret.path() / "canary").c_str(), O_RDONLY));
    const Descriptor inherited(fcntl(opened.number(), F_DUPFD, 50));
    setenv("INAROW_TEST_CANARY", "1", 1);
    const std::string code = fmt::format(
        "#define PRIVATE \"{}\"\n#define PUBLIC \"{}\"\n#define PORT {}\n"
        "#define GRADER {}\n#define INHERITED {}\n{}",
        secret.path().string(), open_to_all.path().string(), listener.address.sin_port, getpid(),
        inherited.number(), reaching_code);

    for (const Confinement confinement : confinements_here()) {
        const Binary binary = build_probe(code, confinement);
        for (int number = 0; number <= 8; ++number) {
            CAPTURE(number);
            CHECK_FALSE(probe_succeeds(binary, number));
        }
    }
    CHECK(read_file(open_to_all.path() / "canary") == "untouched");
    CHECK_FALSE(fs::exists(open_to_all.path() / "made"));
    CHECK_FALSE(listener.was_called());

    const Binary trusted = build_probe(code, Confinement::none);
    for (int number = 0; number <= 7; ++number) {
        CAPTURE(number);
        CHECK(probe_succeeds(trusted, number));
    }
    CHECK_FALSE(probe_succeeds(trusted, 8));  // no child inherits our descriptors
    CHECK(listener.was_called());
    unsetenv("INAROW_TEST_CANARY");
}

TEST_CASE("bubblewrap alone hides files and the network, without the system-call filter") {
    const ScratchFolder folder;
    write_file(folder.path() / "canary", "text");
    const Listener listener;
    const auto works = [](const std::string& script, Confinement confinement) {
        return run_to_end(confine({.words = {"/bin/bash", "-c", script}}, confinement, {}))
            .ending.ok();
    };
    CHECK(works("true", Confinement::bubblewrap));
    for (const std::string& script :
         {fmt::format(": <{}/canary", folder.path().string()),
          fmt::format(": >{}/made", folder.path().string()),
          fmt::format(": <>/dev/tcp/127.0.0.1/{}", ntohs(listener.address.sin_port))}) {
        CAPTURE(script);
        CHECK_FALSE(works(script, Confinement::bubblewrap));
        CHECK_FALSE(listener.was_called());
        CHECK(works(script, Confinement::none));
    }
}

TEST_CASE("a confined compiler sees no canary, no other job and no forbidden header") {
    const ScratchFolder folder;
    write_file(folder.path() / "canary.hpp", "// another student's work\n");
    const std::string canary = folder.path() / "canary.hpp";
    const Binary other_job = build_probe("int probe(int) { return 1; }", Confinement::bubblewrap);
    const auto seeing = [](const fs::path& file) {
        return fmt::format("#if !__has_include(\"{}\")\n#error hidden\n#endif", file.string());
    };
    for (const std::string& line :
         {fmt::format("#include \"{}\"", canary),
          fmt::format(R"(asm(".data; .incbin \"{}\"; .text");)", canary),
          fmt::format(R"(asm(".data; .incbin \"{}\"; .text");)", other_job.path.string())}) {
        CAPTURE(line);
        CHECK(probe_compiles(line, Confinement::none));
        for (const Confinement confinement : confinements_here()) {
            CHECK_FALSE(probe_compiles(line, confinement));
        }
    }
    const std::string answers = seeing(framework_include_path() / "inarow/win/directional.hpp");
    CHECK(probe_compiles(answers, Confinement::none));
    CHECK_FALSE(probe_compiles(answers, Confinement::bubblewrap));
    CHECK_FALSE(probe_compiles("#include <inarow/win/directional.hpp>", Confinement::bubblewrap));
}

constexpr const char* greedy_code = R"(
#include <stdio.h>
#include <unistd.h>
int probe(int number) {
    if (number == 0) for (;;) {}
    if (number == 1) for (;;) *(volatile char*)new char[1 << 24] = 1;
    if (number == 2) for (;;) puts("a flood of output, a flood of output, a flood of output");
    return sleep(1000);
}
)";

TEST_CASE("confined code is held to its time, memory and output, and cannot sleep") {
    for (const Confinement confinement : confinements_here()) {
        const Binary binary = build_probe(greedy_code, confinement);
        CHECK(run_probe(binary, 0).outcome == Outcome::hang);
        CHECK(run_probe(binary, 1).outcome == Outcome::out_of_memory);
        CHECK(run_probe(binary, 2).outcome == Outcome::flood);
        CHECK(run_probe(binary, 3).answered());
    }
}

TEST_CASE("code that meddles with its socket cannot hold the grader up") {
    const Binary binary = build_probe(R"(
#include <unistd.h>
int probe(int) { for (;;) write(4, "done done done", 14); }
)",
                                      Confinement::bubblewrap);
    Guest guest(binary, {.total_time = std::chrono::milliseconds(2000)});
    const std::vector<Call> calls(1);
    int batches = 0;
    while (batches < 100'000 && guest.ask(calls)[0].answered()) ++batches;
    CHECK(batches < 100'000);
}

TEST_CASE("a missing sandbox is refused, with the way out") {
    CHECK_NOTHROW(require_confinement(Confinement::bubblewrap));
    const std::string path = std::getenv("PATH");
    const ScratchFolder empty;
    setenv("PATH", empty.path().c_str(), 1);
    CHECK_THROWS_WITH(require_confinement(Confinement::bubblewrap),
                      doctest::Contains("pass --unconfined"));
    setenv("PATH", path.c_str(), 1);
}

TEST_CASE("a child that does not end in time is killed") {
    Child child({.words = {"sleep", "1000"}});
    CHECK(child.wait_at_most(std::chrono::milliseconds(5)).signal == SIGKILL);
    CHECK(Child({.words = {"true"}}).wait_at_most(std::chrono::minutes(5)).ok());
}

}  // namespace
}  // namespace inarow::host
