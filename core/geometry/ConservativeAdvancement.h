#pragma once

#include "core/geometry/Segment.h"

namespace tiltyard::inline geometry {

/// A sweep stops this many metres short of the surface, where the normal is still well defined.
inline constexpr double sweepClearance = 5e-8;

/// Sweeps a capsule against any convex shape by conservative advancement, between two fractions of the move.
/// `separationOf` gives the shape's separation from a segment.
///
/// The distance is a convex function of the fraction, so its tangent reaches zero no later than it does. Stepping there
/// never passes the impact, takes one step on a flat face, and shows a miss once the distance stops shrinking.
template <class SeparationOf>
std::optional<Impact> sweepConvex(const Capsule& capsule, const Vec3& move, double from, double limit,
                                  const SeparationOf& separationOf) {
    const double grazingThreshold = 1e-18 * lengthSquared(move);
    double fraction = from;
    for (int step = 0; fraction <= limit; ++step) {
        const Separation separation = separationOf(capsule.axis.moved(move * fraction));
        const double closing = -glm::dot(separation.normal, move);
        if (closing <= 0 || closing * closing <= grazingThreshold) {
            return std::nullopt;
        }
        const double clearance = separation.distance - capsule.radius;
        if (clearance <= 2 * sweepClearance || step == 64) {
            return Impact{fraction, separation.point, separation.normal};
        }
        fraction += (clearance - sweepClearance) / closing;
    }
    return std::nullopt;
}

} // namespace tiltyard::inline geometry
