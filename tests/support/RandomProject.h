#pragma once

#include "core/model/Project.h"

#include <cstdint>

namespace tiltyard::test {

/// Names that break a careless writer: quotes, separators, line breaks, accents, formulas and paths.
const std::vector<std::string>& awkwardNames();

/// Every field at random within its range, by the descriptions alone. Names are unique, and those that refer to an item
/// are empty or dangle. It is for files, and not fit to simulate.
Project randomProject(std::uint64_t seed);

} // namespace tiltyard::test
