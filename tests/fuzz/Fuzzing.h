#pragma once

#include "core/codec/ProjectJson.h"

#include <cstdint>
#include <cstdlib>

namespace tiltyard::test {

/// Each fuzzer defines this. It aborts on a fault that the sanitizers would not see.
void fuzzOne(std::string_view input);

/// Whatever was read or merged must be saved and opened again without loss.
inline void requireRoundTrip(const Project& project) {
    const auto again = codec::readProject(codec::writeProject(project));
    if (!again || again->project != project) {
        std::abort();
    }
}

} // namespace tiltyard::test
