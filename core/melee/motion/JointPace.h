#pragma once

#include "core/animation/Clip.h"

#include <limits>
#include <optional>

namespace tiltyard {

/// Bounds on one joint's own motion, in its parent's space. Rates are for each second, and angles are in radians.
struct JointPace {
    double speed = 0;
    double turn = 0;
    double growth = 0; ///< Of its scale.
    double offset = 0; ///< The farthest it is from its parent.
    double largestScale = 0;
    double unevenness = 1; ///< Its largest scale over its smallest. Uneven scale lets a turn below it look faster.

    /// Makes these bounds hold for a blend of the two at a steady weight.
    void include(const JointPace& other);
    JointPace playedAt(double rate) const;
};

/// Bounds that hold between two clip times, in either order, but for jumps. A null clip is the rest pose.
JointPace jointPace(const Skeleton& skeleton, const Clip* clip, int joint, double from, double to);

/// The clip time of the first jump on the way from one time to the other: a stepped key, or two keys at one time.
std::optional<double> firstJump(const Clip* clip, int joint, double from, double to);

/// No less than the angle between two rotations, and close to it.
double angleBound(const Quat& a, const Quat& b);

} // namespace tiltyard
