#pragma once

#include "tests/core/flight/Course.h"

namespace tiltyard::test {

/// A sealed block of rooms on two to four storeys, joined as a spanning tree by doors and hatches, some of them only a
/// few centimetres larger than the flyer. So there is always exactly one way from `bat` to its goal, which may lie
/// against a wall. The seed also picks the flyer's size and handling, turns the maze, and makes it of boxes or of one
/// mesh with walls of no thickness.
Course seededMaze(std::uint64_t seed);

} // namespace tiltyard::test
