#pragma once

#include "core/retarget/body/Body.h"

// The parts of `measureBody`, which need the body's reference pose and frames.
namespace tiltyard::retarget {

/// Sets `feet`, `parts` and `height`: from the skin or, without a mesh, from the joints.
void measureSkin(Body& body);

/// Sets `palms` and `grips`. It needs `height`.
void measureHands(Body& body);

} // namespace tiltyard::retarget
