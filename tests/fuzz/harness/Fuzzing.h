#pragma once

#include <source_location>
#include <string>
#include <string_view>
#include <vector>

namespace tiltyard::test {

/// Each fuzzer defines this. It aborts on a fault that the sanitizers would not see.
void fuzzOne(std::string_view input);

/// Each fuzzer defines this too: valid inputs that between them reach all of its reader.
std::vector<std::string> makeSeeds();

void require(bool holds, const std::source_location& place = std::source_location::current());

} // namespace tiltyard::test
