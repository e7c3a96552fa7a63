#pragma once

#include "core/melee/contacts/ContactQueries.h"

#include <map>

namespace tiltyard::authoring {
struct WeaponMesh;
} // namespace tiltyard::authoring

namespace tiltyard::reports {

/// A weapon's visible surface, in its own space before the grip transform. A weapon with no model is its traces, at
/// their trace radius.
struct WeaponSurface {
    /// Neighbouring edges and their bounding sphere.
    struct Cluster {
        Vec3 centre{0};
        double radius = 0;
        std::vector<Segment> edges;
    };

    WeaponSurface(const melee::WeaponCollider& collider, const ModelSet& models);

    /// The distance from a segment to the surface, capped at `maxDistance`.
    double distanceFrom(const Segment& line, double maxDistance) const;

    std::shared_ptr<const authoring::WeaponMesh> mesh;
    double scale = 1;
    double thickness = 0;
    double speedScale = 1; ///< Bounds the speed of any surface point, as a multiple of the fastest bone's.
    std::vector<Cluster> clusters;
};

/// Caches each weapon's surface.
class WeaponSurfaces {
public:
    explicit WeaponSurfaces(const ModelSet& models) : models_(models) {}

    const WeaponSurface& of(const melee::WeaponCollider& collider) {
        return cache_.try_emplace(collider.index, collider, models_).first->second;
    }

private:
    const ModelSet& models_;
    std::map<std::size_t, WeaponSurface> cache_;
};

/// The distance between two weapons' meshes. It is exact up to the smaller of `exactUpTo` and the smallest distance
/// sampled so far. Beyond that it is a lower bound, which is all that a search for the closest approach needs.
class MeshDistanceQuery final : public melee::DistanceQuery {
public:
    MeshDistanceQuery(WeaponSurfaces& surfaces, melee::WeaponRef striker, melee::WeaponRef defender, double exactUpTo)
        : striker_(striker), defender_(defender), strikerSurface_(surfaces.of(striker.collider())),
          defenderSurface_(surfaces.of(defender.collider())), exactUpTo_(exactUpTo) {}

    melee::MotionBound motionBound(double from, double to) override;
    melee::DistanceSample sampleAt(double t) override;

private:
    melee::WeaponRef striker_;
    melee::WeaponRef defender_;
    const WeaponSurface& strikerSurface_;
    const WeaponSurface& defenderSurface_;
    double exactUpTo_;
};

} // namespace tiltyard::reports
