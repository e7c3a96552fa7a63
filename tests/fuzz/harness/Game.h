#pragma once

#include "core/runtime/tiltyard.h"

#include <string>

// The runtime, used through its C interface.
namespace tiltyard::test {

/// The first scenario of `everything()` at its start. It is never freed.
TiltyardWorld* newWorldOfEverything();

std::string snapshotOf(const TiltyardWorld* world);

/// Runs some ticks, and reads the actors and the events before and after them.
void playAsAGameDoes(TiltyardWorld* world, int ticks);

} // namespace tiltyard::test
