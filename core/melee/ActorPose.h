#pragma once

#include "core/animation/Pose.h"
#include "core/events/Event.h"
#include "core/geometry/Segment.h"
#include "core/model/Combat.h"

namespace tiltyard::inline model {
class Rig;

} // namespace tiltyard::inline model

namespace tiltyard::melee {

class CombatAssets;
struct Combatant;

/// A held weapon, in world space.
struct HeldWeapon {
    const Weapon* weapon = nullptr;
    Hand hand = Hand::Right;
    Transform transform;         ///< `actor * joint * socket * grip`. The model goes here, times `weapon.scale`.
    std::vector<Vec3> bones;     ///< In the weapon's order.
    std::vector<Segment> traces; ///< Likewise.
    bool striking = false;       ///< A window is open for it.
};

/// An actor's pose at one time, for drawing and for the log. Its pointers are valid while the `CombatAssets` live.
struct ActorPose {
    const Rig* rig = nullptr; ///< Null without a character. Its model goes at `transform * rig->modelToActor()`.
    Transform transform;
    std::vector<Layer> layers; ///< `poseOf(rig->skeleton(), layers)` is the pose.
    std::vector<HeldWeapon> weapons;
    std::vector<Capsule> hurtZones;
    std::vector<Capsule> hitboxes; ///< Those whose windows are open.

    /// The bones of both weapons. A bone of the left one whose name is taken is `offhand.NAME`.
    std::vector<BonePosition> bones() const;
};

ActorPose actorPoseOf(const CombatAssets& assets, const Combatant& combatant, double t);

} // namespace tiltyard::melee
