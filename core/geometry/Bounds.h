#pragma once

#include "core/geometry/Math.h"

#include <glm/common.hpp>

#include <limits>

namespace tiltyard::inline geometry {

/// An axis-aligned box. It starts empty, and its faces count as inside.
struct Bounds {
    Vec3 low{std::numeric_limits<double>::infinity()};
    Vec3 high{-std::numeric_limits<double>::infinity()};

    static Bounds around(const Vec3& centre, const Vec3& halfSize) { return {centre - halfSize, centre + halfSize}; }
    static Bounds between(const Vec3& a, const Vec3& b) { return {glm::min(a, b), glm::max(a, b)}; }

    bool empty() const { return !(low.x <= high.x && low.y <= high.y && low.z <= high.z); }
    Vec3 centre() const { return (low + high) * 0.5; }
    Vec3 size() const { return high - low; }

    /// Bits 0, 1 and 2 of `index` choose the high side in x, y and z.
    Vec3 corner(unsigned index) const {
        return {index & 1U ? high.x : low.x, index & 2U ? high.y : low.y, index & 4U ? high.z : low.z};
    }

    void include(const Vec3& point) { include(Bounds{point, point}); }
    void include(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }

    Bounds grown(double margin) const { return {low - margin, high + margin}; }

    bool contains(const Vec3& point) const { return overlaps({point, point}); }
    bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y &&
               low.z <= other.high.z && other.low.z <= high.z;
    }

    bool operator==(const Bounds&) const = default;
};

/// The smallest bounds that hold the transformed `bounds`.
Bounds operator*(const Transform& transform, const Bounds& bounds);

} // namespace tiltyard::inline geometry
