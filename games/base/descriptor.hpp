/// @file
/// File descriptors that close themselves.
#pragma once

#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

namespace inarow {

/// An open file descriptor, which no other child inherits.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    /// An empty file with no name.
    static Descriptor temporary_file();

    /// Two connected sockets.
    static std::pair<Descriptor, Descriptor> socket_pair();

    int number() const { return number_; }

    /// The first `limit` bytes of a file.
    std::string contents(std::size_t limit) const;

    /// Makes a file hold just `bytes`.
    void replace(std::string_view bytes) const;

private:
    int number_ = -1;
};

/// POSIX opens a descriptor and marks it close-on-exec in two steps. Hold this to fork, so that no
/// fork falls between them.
std::mutex& fork_mutex();

}  // namespace inarow
