#pragma once

#include "core/geometry/Bounds.h"
#include "core/model/Level.h"

namespace tiltyard::solids {

/// One of a project's movers, by its index. The default is none: what is attached to it never moves.
struct MoverId {
    int index = -1;

    explicit operator bool() const { return index >= 0; }
    bool operator==(const MoverId&) const = default;
};

/// Where every mover is at any time. It is immutable and cheap to copy.
///
/// Keys count in order of time, and a path whose first key is after 0 starts from where the mover was placed.
/// Rotations are blended as angles, so a key at 360 degrees is a full turn. A loop whose ends differ jumps back.
/// A mover may ride on another, but movers that ride on each other in a cycle are detached.
class Movers {
public:
    Movers() = default;
    explicit Movers(const Items<Mover>& movers);

    /// None if the name is empty or names no mover.
    MoverId find(std::string_view name) const;

    /// From an attached item's rest transform to its current one: `transformAt(id, t) * restTransformOf(solid)`.
    Transform transformAt(MoverId mover, double time) const;

    /// The motion of a point that rides on the mover, from time `from` to time `to`.
    Transform deltaTransform(MoverId mover, double from, double to) const;

    /// The velocity of a point of the world that is riding on the mover at this time.
    Vec3 velocityAt(MoverId mover, const Vec3& point, double time) const;

    /// An upper bound on the speed of any point that starts within `rest`, apart from the jump of a loop.
    double speedBound(MoverId mover, const Bounds& rest) const;

    /// Bounds that hold everything that starts within `rest`, at all times.
    Bounds sweptBounds(MoverId mover, const Bounds& rest) const;

private:
    /// A body may stand on a mover that an edit has just removed.
    MoverId ifPresent(MoverId mover) const;

    struct Tracks;
    std::shared_ptr<const Tracks> tracks_;
};

} // namespace tiltyard::solids
