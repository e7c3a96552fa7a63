#pragma once

#include "core/animation/Model.h"

namespace tiltyard {

/// For each joint, the one on the other side, found by name (`hand.l`, `LeftHand`, `L_Hand`), or else itself.
std::vector<int> twinsOf(const Skeleton& skeleton);

/// The clip with left and right exchanged. It has the same key times, and holds for any axes that a rig gives its
/// joints.
Clip mirrored(const Model& model, const Clip& clip);

} // namespace tiltyard
