#include "games/base/paths.hpp"

#include <cstdlib>

#include <inarow/error.hpp>

#include "games/base/text.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace inarow {
namespace {

fs::path program_path() {
#ifdef __APPLE__
    std::string path(4096, '\0');
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.c_str());
#else
    return fs::read_symlink("/proc/self/exe");
#endif
}

}  // namespace

const fs::path& install_root() {
    static const fs::path root = program_path().parent_path().parent_path();
    return root;
}

fs::path shared_path(const fs::path& relative) {
    return fs::weakly_canonical(install_root() / "share/inarow" / relative);
}

fs::path framework_include_path() {
    return fs::weakly_canonical(install_root() / "include/inarow").parent_path();
}

fs::path cache_path() {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    if (cache != nullptr && *cache != '\0') return fs::absolute(cache) / "inarow";
    const char* home = std::getenv("HOME");
    if (home == nullptr) throw Error("set HOME or XDG_CACHE_HOME: compiled files need a cache");
    return fs::path(home) / ".cache/inarow";
}

std::string invocation(std::string_view program) {
    const char* script = std::getenv("INAROW_RUN");  // set by the `run` script, to its own path
    if (script == nullptr) return std::string(program);
    return shell_word(script) + (program == "inarow-lab" ? " lab" : "");
}

}  // namespace inarow
