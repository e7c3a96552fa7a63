#pragma once

#include "core/animation/Model.h"

// Post-processing of every import, whatever its format.
namespace tiltyard::io {

/// Gives each vertex a unit normal and merges identical vertices.
void postProcessMeshes(Model& model);

/// Gives each clip a useful, unique name and its true duration, and drops redundant keys.
void postProcessClips(Model& model, const std::string& fileStem);

/// Formats with no list of a skin's joints leave out those that move no vertex. This marks them `inSkin`.
void markUnweightedJoints(Model& model);

/// Throws an `ImportError` for a number that is not finite or is absurdly large, and for keys out of order.
void rejectBadNumbers(const Model& model);

/// Warns of a model with no surface, and of a character or weapon whose size points to a wrong unit.
void warnOfOddSize(Model& model);

} // namespace tiltyard::io
