#pragma once

#include "core/melee/CombatAssets.h"
#include "core/melee/actions/ActionState.h"
#include "core/melee/motion/JointMotionBound.h"
#include "core/melee/motion/PoseSource.h"

namespace tiltyard::melee {

/// The part of a clip that plays between two times.
struct ClipSpan {
    const Clip* clip = nullptr;
    double from = 0; ///< Clip times, in the order of play.
    double to = 0;
};

/// Poses a character from the tracks of its action state. It is valid until that state next changes.
class Animator final : public PoseSource {
public:
    Animator(const MoveSet& moveSet, const ActionState& state);

    /// The clips that play at a world time, from the bottom up. They are valid until the next call of any function.
    /// `sources`, if given and empty, receives the track of each.
    std::span<const Layer> layersAt(double worldTime, std::vector<const AnimTrack*>* sources = nullptr) const;

    Transform jointAt(int joint, double t) const override;
    bool mirroredAt(double worldTime) const override;
    ChainMotionBound motionBoundOf(int joint, double from, double to) const override;

    /// The clip that alone poses the whole body between two world times, if one does.
    std::optional<ClipSpan> soleClipBetween(double from, double to) const;

private:
    // Times below are local to the actor's clock.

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
        double share = 1;     ///< Of its track's weight. The second clip of a directional gait has less.
        double loopStart = 0; ///< The clip time at which a loop begins.
        double loopRate = 1;  ///< Negative for one that plays backwards.

        bool isActiveAt(double t) const { return t >= track->start && t < end; }
        double weightAt(double t) const;
        double clipTimeAt(double t) const;
        double maxRate(double from, double to) const;
        double attackTimeAt(double clipTime, double after) const;
        double continuousUntil(double from, double to) const;
        bool hidesAllBelow(double from, double to) const;
    };

    /// What a track does between two times in which it is continuous.
    struct TrackSpan {
        struct Fade {
            double weight = 0; ///< At the start.
            double rate = 0;
        };

        const Clip* clip = nullptr;
        double from = 0; ///< Clip times.
        double to = 0;
        double maxRate = 0;
        Fade upperBody;
        Fade legs;
    };

    struct BlendedBound {
        JointMotionBound bound;
        bool mayFlip = false; ///< Two poses that it blends may come to be half a turn apart.
    };

    void addLocomotion(const MoveSet& moveSet, const AnimTrack& track, double end);

    double localTimeAt(double worldTime) const;

    /// Null if none plays.
    const ResolvedTrack* topTrackAt(double t) const;

    /// From 1 while it stands idle to 0 in any other locomotion state.
    double idleWeightAt(double t) const;
    ChainMotionBound localMotionBoundOf(int joint, double from, double to) const;
    std::vector<TrackSpan> spansBetween(double from, double to) const;
    TrackSpan::Fade TrackSpan::*fadeOfJoint(int joint) const;
    BlendedBound blendedMotionBound(int joint, std::span<const TrackSpan> spans, double duration) const;
    double continuousUntil(int joint, double from, double to) const;

    /// For each track, the joint's rotation from the pose below to the track's own, where the two are blended.
    std::vector<Quat> blendArcsAt(int joint, double t) const;

    /// A blend takes the shorter arc, so the pose jumps when that arc passes half a turn. May be `never`.
    double firstFlipOfBlend(int joint, double from, double to) const;

    const Rig* rig_;
    ActorClock clock_;
    std::vector<ResolvedTrack> tracks_; ///< From the bottom up.
    mutable std::vector<Layer> layers_;
};

} // namespace tiltyard::melee
