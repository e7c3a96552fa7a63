#pragma once

#include "core/geometry/Math.h"

#include <algorithm>
#include <cmath>

// The rotations that bodies are measured and posed with.
namespace tiltyard::retarget {

/// The part of `v` that is square to the unit vector `axis`.
inline Vec3 squareTo(const Vec3& v, const Vec3& axis) {
    return v - axis * glm::dot(v, axis);
}

/// `v`, shortened to `length` if it is longer.
inline Vec3 atMost(const Vec3& v, double length) {
    return normalisedOr(v, Vec3(0)) * std::min(glm::length(v), length);
}

/// The rotation that takes X along `x`, and Z as near to `z` as it can.
inline Quat frameOf(const Vec3& x, const Vec3& z) {
    const Vec3 first = normalisedOr(x, {1, 0, 0});
    const Vec3 any = std::abs(first.z) < 0.9 ? Vec3(0, 0, 1) : Vec3(1, 0, 0);
    const Vec3 third = normalisedOr(squareTo(z, first), glm::normalize(squareTo(any, first)));
    return glm::normalize(glm::quat_cast(glm::dmat3(first, glm::cross(third, first), third)));
}

/// The shortest turn from one direction to another.
inline Quat turnBetween(const Vec3& from, const Vec3& to) {
    const Vec3 start = normalisedOr(from, worldUp);
    return {start, normalisedOr(to, start)};
}

inline double degreesBetween(const Vec3& a, const Vec3& b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

inline double degreesBetween(const Quat& a, const Quat& b) {
    return glm::degrees(2 * std::acos(std::min(1.0, std::abs(glm::dot(a, b)))));
}

/// The column of `axes`, or its opposite, that is nearest to `direction`.
inline Vec3 nearestAxis(const glm::dmat3& axes, const Vec3& direction) {
    Vec3 nearest(0);
    for (int i = 0; i < 3; ++i) {
        const Vec3 axis = normalisedOr(axes[i], Vec3(0));
        if (const double along = glm::dot(axis, direction); std::abs(along) > glm::dot(nearest, direction)) {
            nearest = along < 0 ? -axis : axis;
        }
    }
    return normalisedOr(nearest, worldUp);
}

} // namespace tiltyard::retarget
