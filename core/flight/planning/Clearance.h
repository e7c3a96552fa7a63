#pragma once

#include "core/solids/SolidSet.h"

#include <vector>

namespace tiltyard::flight {

/// An upright capsule, which is a ball if `height` is no more than its diameter.
struct BodySize {
    double radius = 0.5;
    double height = 1;

    double halfAxisLength() const { return glm::max(height / 2 - radius, 0.0); }
    Vec3 halfExtent() const { return {radius, radius + halfAxisLength(), radius}; }
    Capsule at(const Vec3& centre) const {
        return {{centre - worldUp * halfAxisLength(), centre + worldUp * halfAxisLength()}, radius};
    }

    /// The clearance that a route keeps where there is room.
    double margin() const { return 0.3 * radius; }

    bool operator==(const BodySize&) const = default;
};

/// Exact distances between one size of body and some solids at one time. All positions are of the body's centre.
struct Clearance {
    const solids::SolidSet* solids = nullptr;
    BodySize size;
    double time = 0;

    /// The distance from the body's surface to the nearest face, up to `limit`. Negative in an overlap.
    double at(const Vec3& centre, double limit) const;

    /// Whether the body, grown by `extra`, can fly the line.
    bool isClear(const Vec3& from, const Vec3& to, double extra = 0) const;

    /// A place near `centre` where the body touches no face, with up to the margin to spare. In a narrow gap that is
    /// near its middle. It is at most `maxOffset` away on each axis.
    std::optional<Vec3> pushOut(const Vec3& centre, double maxOffset) const;

    /// Whether the body can fly between two near places, in a line that may bend round an edge. Adds the bends.
    bool connect(const Vec3& from, const Vec3& to, std::vector<Vec3>& bends) const;
};

} // namespace tiltyard::flight
