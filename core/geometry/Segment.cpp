#include "core/geometry/Segment.h"

#include "core/geometry/ConservativeAdvancement.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline geometry {

ClosestPoints closestPoints(const Segment& first, const Segment& second) {
    const Vec3 u = first.span();
    const Vec3 v = second.span();
    const Vec3 apart = second.from - first.from;
    const Vec3 across = glm::cross(u, v);
    const double skew = lengthSquared(across);
    // Start from where the two lines come nearest. Parallel lines are as near anywhere.
    const double start = skew > 1e-24 * lengthSquared(u) * lengthSquared(v)
                             ? std::clamp(glm::dot(glm::cross(apart, v), across) / skew, 0.0, 1.0)
                             : 0.5;
    const Vec3 onSecond = closestPoint(second, first.at(start));
    return {closestPoint(first, onSecond), onSecond};
}

Separation separationFrom(const Capsule& shape, const Segment& segment) {
    const ClosestPoints pair = closestPoints(segment, shape.axis);
    const double distance = pair.distance();
    const Vec3 normal = distance > 1e-12 ? (pair.first - pair.second) / distance
                                         : normalisedOr(glm::cross(shape.axis.span(), segment.span()), {1, 0, 0});
    return {distance - shape.radius, pair.first, pair.second + normal * shape.radius, normal};
}

std::optional<Impact> sweep(const Capsule& shape, const Capsule& capsule, const Vec3& move) {
    return sweepConvex(capsule, move, 0, 1, [&](const Segment& axis) { return separationFrom(shape, axis); });
}

std::optional<double> intersectSphere(const Segment& segment, const Vec3& centre, double radius) {
    const Vec3 offset = segment.from - centre;
    const double outside = lengthSquared(offset) - radius * radius;
    if (outside <= 0) {
        return 0.0;
    }
    const double closing = -glm::dot(offset, segment.span());
    const double discriminant = closing * closing - lengthSquared(segment.span()) * outside;
    if (closing <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    const double fraction = outside / (closing + std::sqrt(discriminant));
    return fraction <= 1 ? std::optional(fraction) : std::nullopt;
}

} // namespace tiltyard::inline geometry
