#pragma once

#include "core/solids/CollisionShape.h"
#include "core/solids/Movers.h"

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::solids {

class ExternalSolids;

/// Which solid a query hit. The pointer is valid while any copy of the set lives.
struct SolidRef {
    const Solid* solid = nullptr;
    MoverId mover;
    Surface surface = Surface::Default; ///< The solid's own or, if it has none, that of the material there.
    std::uint32_t index = 0;            ///< In the project's `solids`.
};

struct SolidImpact : Impact, SolidRef {};
struct SolidSeparation : Separation, SolidRef {};

/// A solid with its collision shape and transform.
struct PlacedSolid {
    const Solid* solid = nullptr;
    CollisionShape shape;
    Transform restTransform; ///< Before its mover is applied.
    MoverId mover;
    Bounds restBounds; ///< Likewise.
};

/// All the solids of a level. It is immutable and cheap to copy, and may be queried from several threads.
/// A query sees the movers standing where they are at `time`. In a tie, the solid whose name sorts first wins.
class SolidSet {
public:
    SolidSet();

    /// What has not changed since `previous` is shared with it.
    SolidSet(const Project& project, const ModelSet& models, const SolidSet* previous = nullptr);

    /// The same solids and a game's own. Queries for the first or nearest hit ask both, and the game's hits are on one
    /// stand-in solid named `game`.
    SolidSet with(std::shared_ptr<const ExternalSolids> external) const;

    /// In the project's order.
    std::span<const PlacedSolid> solids() const;
    const Movers& movers() const;
    bool hasMovers() const;
    Transform transformAt(const PlacedSolid& solid, double time) const;
    Bounds boundsAt(const PlacedSolid& solid, double time) const;

    /// The solid that a query hit.
    const PlacedSolid& placed(const SolidRef& face) const;

    /// Holds every solid at all times.
    Bounds bounds() const;

    std::optional<SolidImpact> raycast(const Segment& ray, double time) const;

    /// Whether any solid lies on the line.
    bool blocks(const Segment& line, double time) const { return raycast(line, time).has_value(); }

    /// Where the moving capsule first touches a solid. One that it starts in contact with does not stop it if it moves
    /// along or away from that solid. To slide, keep it a millimetre clear.
    std::optional<SolidImpact> sweep(const Capsule& capsule, const Vec3& move, double time) const;

    /// The solid nearest to the segment, if one is within `maxDistance`.
    std::optional<SolidSeparation> nearest(const Segment& segment, double maxDistance, double time) const;

    /// The same, leaving out the ground: a face within 45 degrees of horizontal that points up or lies below
    /// `viewpoint`. So a ceiling counts, but not the underside of the floor that the viewpoint stands on.
    std::optional<SolidSeparation> nearestWall(const Segment& segment, double maxDistance, double time,
                                               const Vec3& viewpoint) const;

    /// The solid that the capsule is deepest in. The distance is of its axis, so the depth is `radius - distance`.
    std::optional<SolidSeparation> penetration(const Capsule& capsule, double time) const;

    /// A short move that leaves the capsule clear of every solid, or as clear as a few pushes can.
    Vec3 depenetrate(const Capsule& capsule, double time) const;

    /// Reports the index in `solids()` of each one that may be in the region at some time, in no order.
    void queryOverlaps(const Bounds& region, BoundsTree::Callback<void> visit) const;

    /// False only if no face and no box, sphere or cylinder is ever in the region. It is far quicker than `nearest`.
    bool mayOverlap(const Bounds& region) const;

    /// No solid that ever enters the region moves faster than this. It is 0 where there are no movers.
    double speedBound(const Bounds& region) const;

private:
    struct Impl;
    std::shared_ptr<const Impl> impl_;
    std::shared_ptr<const ExternalSolids> external_;
};

} // namespace tiltyard::solids
