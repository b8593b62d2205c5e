#include "games/base/descriptor.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "games/base/files.hpp"

namespace inarow {
namespace {

Descriptor keep_private(int number) {
    fcntl(number, F_SETFD, FD_CLOEXEC);
    return Descriptor(number);
}

}  // namespace

std::mutex& fork_mutex() {
    static std::mutex mutex;
    return mutex;
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Descriptor Descriptor::temporary_file() {
    std::string name = (fs::temp_directory_path() / "inarow-XXXXXX").string();
    const std::scoped_lock lock(fork_mutex());
    const int number = mkstemp(name.data());
    if (number < 0) throw_system_error("cannot make a temporary file");
    unlink(name.c_str());
    return keep_private(number);
}

std::pair<Descriptor, Descriptor> Descriptor::socket_pair() {
    std::array<int, 2> ends{};
    const std::scoped_lock lock(fork_mutex());
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        throw_system_error("cannot make a socket");
    return {keep_private(ends[0]), keep_private(ends[1])};
}

std::string Descriptor::contents(std::size_t limit) const {
    struct stat status {};
    fstat(number_, &status);
    std::string bytes(std::min(limit, static_cast<std::size_t>(status.st_size)), '\0');
    const ssize_t count = pread(number_, bytes.data(), bytes.size(), 0);
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
}

void Descriptor::replace(std::string_view bytes) const {
    if (ftruncate(number_, 0) != 0 ||
        pwrite(number_, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        throw_system_error("cannot write a temporary file");
    }
}

}  // namespace inarow
