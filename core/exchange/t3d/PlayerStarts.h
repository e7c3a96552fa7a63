#pragma once

#include "core/exchange/Import.h"
#include "core/exchange/t3d/MapSpace.h"

namespace tiltyard::exchange {

bool isPlayerStart(const T3dActor& actor);

/// Puts a fighter on the floor under each player start, and makes one of them the player. They go to the scenario that
/// an earlier import put them in, or else to one named "map". It adds to the summary.
Status importPlayerStarts(std::span<const T3dActor> actors, const MapSpace& space, Imported& imported);

} // namespace tiltyard::exchange
