#pragma once

#include "core/animation/Clip.h"

namespace tiltyard::inline animation {

/// How far a clip moves the whole character: the horizontal displacement, since the first key, of the topmost joint
/// that moves and has most of the skeleton under it. Finding that joint is slow, so keep the track for many times.
/// It is valid while the clip lives.
class RootMotionTrack {
public:
    /// One that never moves.
    RootMotionTrack() = default;

    /// In model space, scaled by `scale` and then turned by `facing`.
    RootMotionTrack(const Skeleton& skeleton, const Clip& clip, const Quat& facing = noRotation, double scale = 1);

    Vec3 at(double time) const;

private:
    friend Clip withoutRootMotion(const Skeleton& skeleton, const Clip& clip);

    int joint_ = noJoint;
    const Channel<Vec3>* keys_ = nullptr;
    glm::dmat3 toModel_{1}; ///< From the space of the keys.
    Vec3 start_{0};
    Quat facing_ = noRotation;
    double scale_ = 1;
};

Clip withoutRootMotion(const Skeleton& skeleton, const Clip& clip);

} // namespace tiltyard::inline animation
