#pragma once

#include "core/solids/Form.h"
#include "core/solids/Movers.h"

namespace tiltyard {

struct Project;

/// Which solid a query met. The pointer is good while any copy of the set lives.
struct SolidFace {
    const Solid* solid = nullptr;
    MoverId mover;
    Surface surface = Surface::Default; ///< The solid's own or, if it has none, that of the material there.
    std::uint32_t index = 0;            ///< In the project's `solids`.
};

struct SolidImpact : Impact, SolidFace {};
struct SolidGap : Gap, SolidFace {};

/// A solid made geometry.
struct PlacedSolid {
    const Solid* solid = nullptr;
    Form form;
    Transform place; ///< Before its mover carries it off.
    MoverId mover;
    Bounds placedBounds; ///< Likewise.
};

/// All the solids of a level. It is cheap to copy, never changes, and may be queried from several threads.
/// A query sees the movers standing where they are at `time`. Of equal answers, the solid whose name sorts first wins.
class SolidSet {
public:
    SolidSet();

    /// What has not changed since `earlier` is shared with it.
    SolidSet(const Project& project, const ModelSet& models, const SolidSet* earlier = nullptr);

    /// In the project's order.
    std::span<const PlacedSolid> solids() const;
    const Movers& movers() const;
    Transform placeAt(const PlacedSolid& solid, double time) const;
    Bounds boundsAt(const PlacedSolid& solid, double time) const;

    /// The solid that a query met.
    const PlacedSolid& placed(const SolidFace& face) const;

    /// Holds every solid at all times.
    Bounds bounds() const;

    std::optional<SolidImpact> ray(const Segment& ray, double time) const;

    /// Whether any solid lies on the line.
    bool blocks(const Segment& line, double time) const { return ray(line, time).has_value(); }

    /// Where the capsule first touches a solid as it moves. It is not stopped by one that it starts in touch with
    /// and moves along or away from. To slide, keep it a millimetre clear.
    std::optional<SolidImpact> sweep(const Capsule& capsule, const Vec3& move, double time) const;

    /// The solid nearest to the segment, if one is within `reach`.
    std::optional<SolidGap> nearest(const Segment& segment, double reach, double time) const;

    /// The same, leaving out the ground: a face within 45 degrees of level that looks up or lies below `viewpoint`.
    /// So a ceiling counts, but not the underside of the floor that the viewpoint stands on.
    std::optional<SolidGap> nearestWall(const Segment& segment, double reach, double time, const Vec3& viewpoint) const;

    /// The solid that the capsule is deepest in. The distance is of its axis, so the depth is `radius - distance`.
    std::optional<SolidGap> overlap(const Capsule& capsule, double time) const;

    /// A short move that leaves the capsule clear of every solid, or as clear as a few pushes can.
    Vec3 pushOut(const Capsule& capsule, double time) const;

    /// Offers the index in `solids()` of each one that may be in the region at some time, in no order.
    void around(const Bounds& region, BoundsTree::Visit<void> visit) const;

    /// No solid that ever enters the region moves faster than this. It is 0 where there are no movers.
    double speedBound(const Bounds& region) const;

private:
    struct Content;
    std::shared_ptr<const Content> content_;
};

} // namespace tiltyard
