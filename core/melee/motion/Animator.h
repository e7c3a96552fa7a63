#pragma once

#include "core/melee/Armament.h"
#include "core/melee/FighterState.h"
#include "core/melee/motion/JointPace.h"

namespace tiltyard {

/// Bounds on how a joint moves in actor space, from some time on.
struct ChainPace {
    double speed = 0;    ///< Metres a second.
    double turn = 0;     ///< Radians a second.
    double distance = 0; ///< From the actor's lowest point.
    double until = 0;    ///< They hold up to here, where the pose may jump.
};

/// Turns a fighter's cues into its pose at any time, and into bounds on how fast that pose changes.
/// It is good until the state next changes.
class Animator {
public:
    Animator(const Repertoire& repertoire, const FighterState& state);

    const Rig& rig() const { return *rig_; }

    /// Replaces the content of `layers`.
    void layersAt(double t, std::vector<Layer>& layers) const;

    /// Whether the cue in charge is a mirrored one. This changes only where the pose may jump.
    bool mirroredAt(double t) const;

    /// Bounds from `from` to `to`, or to the first jump before that.
    ChainPace paceOf(int joint, double from, double to) const;

private:
    /// A cue with its clip looked up.
    struct Playing {
        const Cue* cue = nullptr;
        const Clip* clip = nullptr;
        const Timing* timing = nullptr; ///< Of an attack.
        double holdsAt = never;         ///< The clip time at which it stops. A clip that never does loops.
        double end = never;
        bool gait = false;
        bool sparesLegs = false;
        bool mirrored = false;

        bool showsAt(double t) const { return t >= cue->start && t < end; }
        double clipTimeAt(double t) const;
        double fastestRate(double from, double to) const;
        double smoothUntil(double from, double to) const;
    };

    /// From 1 while it stands idle to 0 while its legs are busy.
    double stillnessAt(double t) const;
    JointPace blendedPace(int joint, double from, double to) const;
    double smoothUntil(int joint, double from, double to) const;

    const Rig* rig_;
    std::vector<Playing> playing_; ///< From the bottom up.
};

} // namespace tiltyard
