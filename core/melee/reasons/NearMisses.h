#pragma once

#include "core/melee/contacts/MeleeScene.h"

namespace tiltyard::melee {

/// Tracks a swing that has hit nothing yet, up to `until`. It records the closest approach to a pawn in the open
/// windows, and any contact with one just outside a window. It changes no outcome.
void trackNearMisses(MeleeScene& scene, std::size_t striker, double until);

} // namespace tiltyard::melee
