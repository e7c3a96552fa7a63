#include "tests/fuzz/harness/Fuzzing.h"

#include "tests/fuzz/harness/Mutator.h"

#include <cstdio>
#include <cstdlib>
#include <fstream>

void tiltyard::test::require(bool holds, const std::source_location& place) {
    if (!holds) {
        std::fprintf(stderr, "%s:%u: a requirement failed\n", place.file_name(), place.line());
        std::abort();
    }
}

extern "C" {

std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t capacity);

/// With `TILTYARD_FUZZ_SEEDS`, the program only writes its seeds to that folder.
int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    if (const char* folder = std::getenv("TILTYARD_FUZZ_SEEDS")) {
        int number = 0;
        for (const std::string& seed : tiltyard::test::makeSeeds()) {
            std::ofstream(std::string(folder) + "/seed" + std::to_string(number++), std::ios::binary) << seed;
        }
        std::_Exit(0);
    }
    return 0;
}

/// Assimp leaks when it refuses a file, in a process that then ends.
const char* __lsan_default_suppressions() {
    return "leak:libassimp";
}

int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    tiltyard::test::fuzzOne({bytes, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t capacity, unsigned seed) {
    tiltyard::Random random(seed);
    std::string input(bytes, size);
    if (random.chance(0.8) && tiltyard::test::mutateValue(input, random) && input.size() <= capacity) {
        return input.copy(bytes, capacity);
    }
    return LLVMFuzzerMutate(bytes, size, capacity);
}
}
