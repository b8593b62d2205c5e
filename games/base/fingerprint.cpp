#include "games/base/fingerprint.hpp"

#include <cstdint>

#include <fmt/format.h>

namespace inarow {

std::string fingerprint(const std::vector<std::string_view>& parts) {
    std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
    const auto mix = [&hash](std::uint64_t value) { hash = (hash ^ value) * 0x100000001b3; };
    for (const std::string_view part : parts) {
        mix(part.size());
        for (const char byte : part) mix(static_cast<unsigned char>(byte));
    }
    return fmt::format("{:016x}", hash);
}

}  // namespace inarow
