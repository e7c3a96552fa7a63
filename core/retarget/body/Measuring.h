#pragma once

#include "core/retarget/body/MeasuredHumanoid.h"

// The parts of `measureBody`, which need the body's reference pose and frames.
namespace tiltyard::retarget {

/// Sets `feet`, `parts` and `height`: from the skin or, without a mesh, from the joints.
void measureSkin(MeasuredHumanoid& body);

/// Sets `palms` and `grips`. It needs `height`.
void measureHands(MeasuredHumanoid& body);

} // namespace tiltyard::retarget
