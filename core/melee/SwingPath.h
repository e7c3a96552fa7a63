#pragma once

#include "core/geometry/Segment.h"
#include "core/melee/AttackTiming.h"
#include "core/model/Rig.h"

namespace tiltyard::melee {

/// A weapon at one time in a swing, in actor space: feet at the origin, facing +Z.
struct SwingSample {
    double elapsed = 0;
    double clipTime = 0;
    bool striking = false;
    std::vector<Vec3> bones;
    std::vector<Segment> traces;
    double tipSpeed = 0; ///< Of the fastest bone, in metres a second.
};

/// An attack played alone and without its blend, by a fighter that stands still but for its root motion.
struct SwingPath {
    AttackTiming timing;
    std::vector<SwingSample> samples; ///< Empty if the character lacks the clip. Each window's ends are among them.

    /// The farthest horizontal distance from the fighter's axis at which the weapon strikes, with its trace radius.
    double reach = 0;
    double topSpeed = 0;
};

struct SwingPathOptions {
    double stanceRate = 1;
    Hand hand = Hand::Right;     ///< The one that holds the weapon.
    double interval = 1.0 / 120; ///< Seconds of clip between samples.
    double autoPitch = 0;        ///< Degrees, as auto-aim might add them.
};

SwingPath swingPathOf(const Rig& rig, const Attack& attack, const Weapon& weapon, SwingPathOptions options = {});

/// An attack's clip before its aim and corrections, which is enough for its times. May be null. For the motion that
/// plays, see `resolveAttack`.
const Clip* sourceClipOf(const Rig& rig, const Attack& attack);

/// The clip whose root motion moves the body during an attack. Null unless the attack asks for that.
const Clip* rootMotionClipOf(const Rig& rig, const Attack& attack);

/// Whether a window is for the weapon in `weaponHand`. A two-handed weapon is in both hands.
bool appliesTo(const TimedWindow& window, Hand weaponHand, const Weapon& weapon);

/// Whether the weapon in `weaponHand` strikes in a window. A shield never does.
bool strikesIn(const TimedWindow& window, Hand weaponHand, const Weapon& weapon);

} // namespace tiltyard::melee
