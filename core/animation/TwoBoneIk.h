#pragma once

#include "core/geometry/Math.h"

// Inverse kinematics for an arm or a leg. The bones keep their lengths, and the middle joint is a hinge.
namespace tiltyard::inline animation {

struct TwoBoneChain {
    double upperLength = 0;
    double lowerLength = 0;
    /// The hinge's limits, as distances from the root to the end. What the lengths allow also applies.
    double minSpan = 0;
    double maxSpan = 1e9;

    /// The nearest distance from the root that the end can have.
    double reachableSpan(double wanted) const;

    /// The middle joint when the end is `span` from the root: x along the line between them, and y away from it.
    Vec2 middleAt(double span) const;
};

struct TwoBoneSolution {
    Vec3 upper{0};        ///< From the root to the middle joint.
    Vec3 lower{0};        ///< From the middle joint to the end.
    Vec3 hinge{0};        ///< The unit axis of the middle joint, along `cross(lower, upper)`.
    double shortfall = 0; ///< How far the end is from the target.
};

/// Puts the end at `toTarget` from the root, or as near as it goes, with the middle joint toward the direction `pole`.
TwoBoneSolution solveTwoBoneIk(const TwoBoneChain& chain, const Vec3& toTarget, const Vec3& pole);

/// The rotation that takes a bone from `fromAlong` with its hinge on `fromHinge`, to `along` and `hinge`.
Quat boneRotation(const Vec3& fromAlong, const Vec3& fromHinge, const Vec3& along, const Vec3& hinge);

} // namespace tiltyard::inline animation
