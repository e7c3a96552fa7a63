#pragma once

#include "core/geometry/Random.h"

#include <string>

namespace tiltyard::test {

/// Changes one number, word or line and keeps the syntax, which few of libFuzzer's own mutations do. A binary input
/// keeps its length. Returns whether it found something to change.
bool mutateValue(std::string& input, Random& random);

} // namespace tiltyard::test
