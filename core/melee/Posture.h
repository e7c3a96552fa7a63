#pragma once

#include "core/animation/Pose.h"
#include "core/events/Event.h"
#include "core/geometry/Segment.h"
#include "core/model/Fighting.h"

namespace tiltyard {

class Rig;
class Armament;
struct FighterState;

/// A weapon in a hand, in the world.
struct HeldWeapon {
    const Weapon* weapon = nullptr;
    Hand hand = Hand::Right;
    Transform place;             ///< `actor * joint * socket * grip`. The model goes here, times `weapon.scale`.
    std::vector<Vec3> bones;     ///< In the weapon's order.
    std::vector<Segment> traces; ///< Likewise.
    bool striking = false;       ///< A window is open for it.
};

/// An actor at one time, for drawing and for the log. Its pointers are good while the armament lives.
struct Posture {
    const Rig* rig = nullptr; ///< Null if the actor has no character. Its model goes at `place * rig->placement()`.
    Transform place;
    std::vector<Layer> layers; ///< `poseOf(rig->skeleton(), layers)` is the pose.
    std::vector<HeldWeapon> weapons;
    std::vector<Capsule> hurtZones;

    /// The bones of both weapons. A bone of the left one whose name is taken is `offhand.NAME`.
    std::vector<BonePosition> bones() const;
};

struct Actor;

Posture postureOf(const Armament& armament, const Actor& actor, const FighterState& state, const Transform& place,
                  double t);

} // namespace tiltyard
