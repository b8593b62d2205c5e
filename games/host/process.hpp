/// @file
/// Child processes with limits.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/base/descriptor.hpp"
#include "games/base/files.hpp"

namespace inarow::host {

/// How to start a process. A limit of 0 is no limit.
struct Launch {
    std::vector<std::string> words;  ///< The program, found on the PATH, and its arguments.
    std::vector<int> descriptors;    ///< Ours, to become its 0, 1, 2 and so on. None: our terminal.
    fs::path folder;                 ///< Where it runs, if not here.
    std::optional<std::vector<std::string>> environment;  ///< `NAME=value`; unset: ours.
    std::optional<uid_t> user;                            ///< Root may run it as someone else.
    std::size_t memory_bytes = 0;
    std::size_t file_bytes = 0;  ///< The largest file that it may write.
    int cpu_seconds = 0;
};

/// How a process ended.
struct Ending {
    int status = 0;  ///< Its exit status, if no signal ended it.
    int signal = 0;

    bool ok() const { return status == 0 && signal == 0; }
};

/// A running process. Destroying it kills the process and all that it started.
class Child {
public:
    /// Throws an Error if the program does not exist.
    explicit Child(const Launch& launch);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    Ending wait();

    /// wait(), but kills a process that has not ended in time.
    Ending wait_at_most(std::chrono::milliseconds patience);

    void kill() const;

private:
    pid_t pid_ = 0;
    bool own_group_ = false;
    std::optional<Ending> ending_;
};

/// A finished process and what it printed on both streams.
struct Finished {
    Ending ending;
    std::string output;  ///< The first megabyte.
    bool timed_out = false;
};

/// Runs a process to its end, or for at most `patience`, with `input` as its standard input.
Finished run_to_end(Launch launch, std::string_view input = {},
                    std::chrono::seconds patience = std::chrono::seconds(300));

/// The full path of a program on the PATH, if it is there.
std::optional<fs::path> find_program(const std::string& name);

}  // namespace inarow::host
