#include "tests/fuzz/Fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    tiltyard::test::fuzzOne({bytes, size});
    return 0;
}
