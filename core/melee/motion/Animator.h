#pragma once

#include "core/melee/CombatAssets.h"
#include "core/melee/FighterState.h"
#include "core/melee/motion/JointMotionBound.h"

namespace tiltyard::melee {

/// Bounds on how a joint moves in actor space, from some time on.
struct ChainMotionBound {
    double speed = 0;        ///< Metres a second.
    double angularSpeed = 0; ///< Radians a second.
    double distance = 0;     ///< From the actor's lowest point.
    double until = 0;        ///< The bounds hold up to here, where the pose may be discontinuous.
};

/// Evaluates a fighter's tracks into its pose at any time, and into bounds on how fast that pose changes.
/// It is valid until the state next changes.
class Animator {
public:
    Animator(const MoveSet& moveSet, const FighterState& state);

    const Rig& rig() const { return *rig_; }

    /// Replaces the content of `layers`.
    void layersAt(double t, std::vector<Layer>& layers) const;

    /// Whether the topmost active track is mirrored. This changes only where the pose may be discontinuous.
    bool mirroredAt(double t) const;

    /// Bounds from `from` to `to`, or to the first discontinuity before that.
    ChainMotionBound motionBoundOf(int joint, double from, double to) const;

private:
    /// A track with its clip resolved.
    struct ResolvedTrack {
        const AnimTrack* track = nullptr;
        const Clip* clip = nullptr;
        const AttackTiming* timing = nullptr; ///< Of an attack.
        double holdTime = never;              ///< The clip time at which it stops. A clip that never does loops.
        double end = never;
        bool isLocomotion = false;
        bool excludesLegs = false;
        bool mirrored = false;

        bool isActiveAt(double t) const { return t >= track->start && t < end; }
        double clipTimeAt(double t) const;
        double maxRate(double from, double to) const;
        double continuousUntil(double from, double to) const;
    };

    /// From 1 while it stands idle to 0 in any other locomotion state.
    double idleWeightAt(double t) const;
    JointMotionBound blendedMotionBound(int joint, double from, double to) const;
    double continuousUntil(int joint, double from, double to) const;

    const Rig* rig_;
    std::vector<ResolvedTrack> tracks_; ///< From the bottom up.
};

} // namespace tiltyard::melee
