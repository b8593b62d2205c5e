// The libFuzzer entry for the parsers. `tests/fuzz/run` builds and runs it.

#include <cstddef>
#include <cstdint>
#include <fstream>
#include <string>

#include "tests/support/parsers.hpp"

// Puts the seeds in the corpus, whose folder is the last argument.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    for (int number = 0; const std::string& seed : inarow::test::parser_seeds) {
        std::ofstream(std::string((*argv)[*argc - 1]) + "/seed-" + std::to_string(number++))
            << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    inarow::test::try_parser({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
