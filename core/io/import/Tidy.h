#pragma once

#include "core/animation/Model.h"

// What every import goes through, whatever its format.
namespace tiltyard {

/// Gives each vertex a unit normal and joins those that are the same in every way.
void tidyMeshes(Model& model);

/// Gives each clip a useful name of its own and its true duration, and drops keys that say nothing.
void tidyClips(Model& model, const std::string& fileStem);

/// Formats with no list of a skin's joints leave out those that move no vertex. This takes them back in.
void markLooseJoints(Model& model);

/// Throws a `Refusal` for a number that is not finite or is absurdly large, and for keys out of order.
void refuseBadNumbers(const Model& model);

/// Warns of a model with no surface, and of a figure or weapon whose size points to a wrong unit.
void warnOfOddSize(Model& model);

} // namespace tiltyard
