#pragma once

#include "core/geometry/Segment.h"

namespace tiltyard {

/// A sweep stops this many metres short of the surface, where the normal is still well defined.
inline constexpr double sweepClearance = 5e-8;

/// Sweeps a capsule against any convex shape, given the shape's gap to a segment, between two fractions of the move.
///
/// The gap is a convex function of the fraction, so its tangent meets zero no later than it does. Stepping to there
/// never passes the impact, takes one step on a flat face, and shows a miss as soon as the gap stops closing.
template <class GapOf>
std::optional<Impact> advance(const Capsule& capsule, const Vec3& move, double from, double limit, const GapOf& gapOf) {
    const double grazing = 1e-18 * lengthSquared(move);
    double fraction = from;
    for (int step = 0; fraction <= limit; ++step) {
        const Gap gap = gapOf(capsule.axis.moved(move * fraction));
        const double closing = -glm::dot(gap.normal, move);
        if (closing <= 0 || closing * closing <= grazing) {
            return std::nullopt;
        }
        const double clearance = gap.distance - capsule.radius;
        if (clearance <= 2 * sweepClearance || step == 64) {
            return Impact{fraction, gap.point, gap.normal};
        }
        fraction += (clearance - sweepClearance) / closing;
    }
    return std::nullopt;
}

} // namespace tiltyard
