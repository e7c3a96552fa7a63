#pragma once

#include "core/sim/Body.h"
#include "core/sim/motion/CharacterCapsule.h"
#include "core/solids/SolidSet.h"

// What movers do to a body.
namespace tiltyard::sim {

/// Into how many steps a time must be cut, so that no mover passes through the body as it makes `move`.
/// It is 0 where no mover comes.
int moverStepCount(const solids::SolidSet& solids, const Body& body, const Vec3& move, double duration);

/// Moves and turns a body with the mover that it stands on, and out of any that runs into it. `move` is what the body
/// is about to do by itself in that time: it loses the part that a push has already made. A face that is too steep to
/// stand on pushes a grounded body along the ground, and does not lift it.
void moveWithMovers(const solids::SolidSet& solids, Body& body, const SlopeLimit& ground, Vec3& move, double from,
                    double to);

} // namespace tiltyard::sim
