#pragma once

#include "core/flight/Crowd.h"
#include "core/solids/SolidSet.h"

namespace tiltyard::flight {

/// The first hit of a flyer's sweep.
struct Obstruction : Impact {
    Vec3 centre{0}; ///< Of the flyer, at the hit.
    std::string_view name;
    const solids::PlacedSolid* solid = nullptr; ///< One of these two is set.
    const Neighbour* body = nullptr;
};

/// Collision queries for one flyer against the level and the crowd. All positions are of the flyer's centre.
struct Airspace {
    const solids::SolidSet* solids = nullptr;
    const Crowd* crowd = nullptr; ///< Null if there are no other bodies.
    double time = 0;
    double radius = 0.5;
    double height = 1.75;
    const Neighbour* self = nullptr;
    const Neighbour* chaseTarget = nullptr; ///< The body that it chases, which is never an obstacle.
    Vec3 paceVelocity{0};                   ///< Nor is a body that keeps up with this velocity.

    /// Half the length of the straight part of the body.
    double halfAxisLength() const { return glm::max(height / 2 - radius, 0.0); }
    Capsule bodyAt(const Vec3& centre) const {
        return {{centre - worldUp * halfAxisLength(), centre + worldUp * halfAxisLength()}, radius};
    }

    std::optional<Obstruction> sweep(const Vec3& from, const Vec3& move) const;

    /// Where a straight move ends: a millimetre short of the first hit, if there is one.
    Vec3 sweepEnd(const Vec3& from, const Vec3& move) const;

    /// The deepest overlap with another body.
    std::optional<Separation> bodyPenetration(const Vec3& centre) const;
};

/// The point a millimetre before `to` on the line from `from`, or `from` if that is nearer.
Vec3 stopShortOf(const Vec3& from, const Vec3& to);

/// Whether a face with this normal is within 45 degrees of horizontal.
inline bool isFloorOrCeiling(const Vec3& normal) {
    return normal.y * normal.y >= 0.5;
}

} // namespace tiltyard::flight
