#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

// A one-joint fighter whose every pose can be worked out by hand. Its arm is on its axis, 1.2 m up.
//   at rest     the weapon points straight back
//   `sweep`     in 1 s it turns evenly from the fighter's right (-X), through straight ahead, to its left
//   `chop`      in 1 s it turns evenly from straight up, through straight ahead, to straight down
//   `upright`   the arm is 0.6 m ahead and 0.3 m up, and the weapon points up
//   `lunge`     the weapon points ahead while the whole figure travels 1 m forward in 1 s
namespace tiltyard::test {

ModelSet pivotModels();

/// The character `pivot`, a floor, and a `sword` from 0.3 m to 1.5 m along the arm with a trace radius of 2 cm and
/// 20 damage. Its table gives the attack `sweep` (the whole clip, with no blend) and the guard `upright` everywhere.
Project pivotProject();

Actor pivotFighter(std::string name, const Vec3& position = Vec3(0), double yaw = 0);
Actor dummyAt(std::string name, const Vec3& position, double radius = 0.3);

/// The actor with a press of attack added to its script.
Actor attacking(Actor actor, double at = 0);
Actor guarding(Actor actor, double at = 0);

} // namespace tiltyard::test
