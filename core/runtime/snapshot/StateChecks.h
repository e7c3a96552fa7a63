#pragma once

#include "core/runtime/snapshot/Snapshot.h"

// What the simulation takes for granted of its state, where a breach would crash or hang it. State that is an index, or
// a time that a loop catches up from, needs a line here.
namespace tiltyard::runtime {

/// Such as "path". Empty if the state is safe to run.
std::string_view firstImpossiblePart(const sim::WorldDef& worldDef, const RunningState& state);

// The calls that add these to a world check them too, so that every world can be saved and loaded.
bool isPlausible(const Actor& spawned);
bool isPlausible(const sim::GameEffect& effect);
bool isPlausibleJoint(const Transform& transform);

} // namespace tiltyard::runtime
