#pragma once

#include "core/animation/Clip.h"
#include "core/melee/motion/PoseSource.h"

#include <limits>
#include <optional>

namespace tiltyard::melee {

/// Bounds on one joint's own motion, in its parent's space. Rates are per second, and angles are in radians.
struct JointMotionBound {
    double speed = 0;
    double angularSpeed = 0;
    double scaleSpeed = 0; ///< The rate of change of its scale.
    double maxOffset = 0;  ///< The farthest it is from its parent.
    double maxScale = 0;
    double scaleRatio = 1; ///< Largest scale over smallest. Non-uniform scale can speed up a child's rotation.

    /// Makes these bounds hold for a blend of the two at a steady weight.
    void include(const JointMotionBound& other);
    JointMotionBound scaledByRate(double rate) const;
};

/// Takes the bounds of a chain one joint nearer to the root.
void addParentMotion(ChainMotionBound& chain, const JointMotionBound& parent);

/// Bounds that hold between two clip times, in either order, except at discontinuities. A null clip is the rest pose.
JointMotionBound jointMotionBound(const Skeleton& skeleton, const Clip* clip, int joint, double from, double to);

/// The clip time of the first discontinuity from one time to the other: a stepped key, or two keys at one time.
std::optional<double> firstDiscontinuity(const Clip* clip, int joint, double from, double to);

/// A tight upper bound on the angle between two rotations.
double angleBound(const Quat& a, const Quat& b);

} // namespace tiltyard::melee
