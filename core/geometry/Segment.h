#pragma once

#include "core/geometry/Bounds.h"

#include <optional>

namespace tiltyard::inline geometry {

/// A straight line between two points, which may be the same.
struct Segment {
    Vec3 from{0};
    Vec3 to{0};

    Vec3 span() const { return to - from; }
    Vec3 at(double fraction) const { return from + (to - from) * fraction; }
    double length() const { return glm::distance(from, to); }
    Segment moved(const Vec3& by) const { return {from + by, to + by}; }
    Bounds bounds() const { return Bounds::between(from, to); }

    bool operator==(const Segment&) const = default;
};

inline Segment operator*(const Transform& transform, const Segment& segment) {
    return {transform * segment.from, transform * segment.to};
}

/// No point of one segment is farther than this from the same point of the other.
inline double displacementBetween(const Segment& a, const Segment& b) {
    return glm::sqrt(glm::max(lengthSquared(a.from - b.from), lengthSquared(a.to - b.to)));
}

/// Every point within `radius` of a segment.
struct Capsule {
    Segment axis;
    double radius = 0;

    Vec3 centre() const { return axis.at(0.5); }
    Capsule moved(const Vec3& by) const { return {axis.moved(by), radius}; }
    Bounds bounds() const { return axis.bounds().grown(radius); }

    bool operator==(const Capsule&) const = default;
};

/// A body whose lowest point is `feet`. If `height` is no more than its diameter it is a ball.
inline Capsule uprightCapsule(const Vec3& feet, double radius, double height) {
    return {{feet + Vec3(0, radius, 0), feet + Vec3(0, glm::max(radius, height - radius), 0)}, radius};
}

/// The closest points of two shapes, in the order in which they were given.
struct ClosestPoints {
    Vec3 first{0};
    Vec3 second{0};

    double distance() const { return glm::distance(first, second); }
    double distanceSquared() const { return lengthSquared(first - second); }
};

/// Distance and closest points between a segment and a shape. Moving the segment by `-distance` along `normal` leaves
/// it just touching.
struct Separation {
    double distance = 0; ///< Negative if the segment penetrates the shape.
    Vec3 onSegment{0};
    Vec3 point{0};         ///< On the shape.
    Vec3 normal = worldUp; ///< Out of the shape, towards the segment.
    int triangle = -1;     ///< Of a mesh.
};

/// Where a ray or a moving capsule first hits a shape.
struct Impact {
    double fraction = 0;   ///< Of the ray or the move, from 0 to 1.
    Vec3 point{0};         ///< On the shape.
    Vec3 normal = worldUp; ///< Out of the shape, against the move.
    int triangle = -1;     ///< Of a mesh.
};

/// How far along the segment, from 0 to 1, it comes nearest to the point.
inline double closestFraction(const Segment& segment, const Vec3& point) {
    const Vec3 span = segment.span();
    const double along = glm::dot(point - segment.from, span);
    const double spanSquared = lengthSquared(span);
    return along <= 0 ? 0 : along >= spanSquared ? 1 : along / spanSquared;
}

inline Vec3 closestPoint(const Segment& segment, const Vec3& point) {
    return segment.at(closestFraction(segment, point));
}

ClosestPoints closestPoints(const Segment& first, const Segment& second);

Separation separationFrom(const Capsule& shape, const Segment& segment);

/// Where `capsule` first touches `shape` as it moves. One that starts in contact is stopped only if it moves inwards.
std::optional<Impact> sweep(const Capsule& shape, const Capsule& capsule, const Vec3& move);

/// How far along the segment it first comes within `radius` of `centre`: 0 if it starts there.
std::optional<double> intersectSphere(const Segment& segment, const Vec3& centre, double radius);

} // namespace tiltyard::inline geometry
