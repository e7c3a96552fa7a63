#pragma once

#include "core/geometry/Elementary.h"
#include "core/geometry/Slerp.h"

#include <algorithm>
#include <cmath>

// The rotations that swings are shaped with. Angles are in radians, and directions have length 1.
namespace tiltyard::melee {

inline double angleBetween(const Vec3& a, const Vec3& b) {
    return elementary::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

inline double angleBetween(const Quat& a, const Quat& b) {
    const Quat turn = a * glm::conjugate(b);
    return 2 * elementary::atan2(glm::length(Vec3(turn.x, turn.y, turn.z)), std::abs(turn.w));
}

inline Quat shortestArc(const Vec3& from, const Vec3& to) {
    return {from, to};
}

/// `to`, or as far toward it as `from` gets by turning `maxAngle`.
inline Quat turnedToward(const Quat& from, const Quat& to, double maxAngle) {
    const double angle = angleBetween(from, to);
    return angle <= maxAngle ? to : glm::normalize(slerp(from, to, maxAngle / angle));
}

inline Vec3 turnedToward(const Vec3& from, const Vec3& to, double maxAngle) {
    return angleBetween(from, to) <= maxAngle ? to : turnedToward(noRotation, shortestArc(from, to), maxAngle) * from;
}

/// `v`, shortened to `length` if it is longer.
inline Vec3 atMost(const Vec3& v, double length) {
    return glm::length(v) > length ? glm::normalize(v) * length : v;
}

/// The motion that turns by `turn`, and takes the point `from` to `to`.
inline Transform motionOf(const Quat& turn, const Vec3& from, const Vec3& to) {
    return {to - turn * from, turn};
}

/// 0 at `from` and 1 at `to`, and at rest at both. If they are equal it is 1 from there on.
inline double easedFraction(double from, double to, double value) {
    const double linear = from == to ? (value >= to ? 1 : 0) : std::clamp((value - from) / (to - from), 0.0, 1.0);
    return linear * linear * (3 - 2 * linear);
}

} // namespace tiltyard::melee
