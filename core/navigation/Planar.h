#pragma once

#include "core/geometry/Segment.h"

#include <span>

// Geometry as seen from above. Left is the side towards which +X turns into +Z.
namespace tiltyard::navigation {

/// Twice the area of the triangle. It is positive if `point` lies to the left of the line from `a` through `b`.
inline double leftOf(const Vec3& a, const Vec3& b, const Vec3& point) {
    return (b.x - a.x) * (point.z - a.z) - (b.z - a.z) * (point.x - a.x);
}

inline double flatDistance(const Vec3& a, const Vec3& b) {
    return glm::length(horizontal(b - a));
}

/// The unit vector from `a` towards `b`, or zero.
inline Vec3 flatDirection(const Vec3& a, const Vec3& b) {
    return normalisedOr(horizontal(b - a), Vec3(0));
}

inline Vec3 turnedRight(const Vec3& direction) {
    return {direction.z, 0, -direction.x};
}

inline Vec3 flatClosestPoint(const Segment& segment, const Vec3& point) {
    return segment.at(closestFraction({horizontal(segment.from), horizontal(segment.to)}, horizontal(point)));
}

/// Positive if the inside lies to the left of the edges.
inline double flatArea(std::span<const Vec3> polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        twice += leftOf(polygon[0], polygon[i - 1], polygon[i]);
    }
    return twice / 2;
}

inline Vec3 meanOf(std::span<const Vec3> points) {
    Vec3 sum(0);
    for (const Vec3& point : points) {
        sum += point;
    }
    return sum / static_cast<double>(points.size());
}

} // namespace tiltyard::navigation
