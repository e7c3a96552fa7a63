#pragma once

#include "core/geometry/Bounds.h"
#include "core/model/Level.h"

namespace tiltyard {

/// One of a project's movers, by its index. The default is none: what stands on it never moves.
struct MoverId {
    int index = -1;

    explicit operator bool() const { return index >= 0; }
    bool operator==(const MoverId&) const = default;
};

/// Where every mover is at any time. It is cheap to copy and never changes.
///
/// Keys count in order of time, and a path whose first key is after 0 starts from where the mover was placed.
/// Rotations are blended as angles, so a key at 360 degrees is a full turn. A loop whose ends differ jumps back.
/// A mover may ride on another, but movers that ride on each other in a ring ride on nothing.
class Movers {
public:
    Movers() = default;
    explicit Movers(const Items<Mover>& movers);

    /// None if the name is empty or names no mover.
    MoverId find(std::string_view name) const;

    /// Takes what the mover carries from where it was placed to where it is: `transformAt(id, t) * placeOf(solid)`.
    Transform transformAt(MoverId mover, double time) const;

    /// Where the mover takes a point that is riding on it at `from`, by the time `to`.
    Transform carry(MoverId mover, double from, double to) const;

    /// The velocity of a point of the world that is riding on the mover at this time.
    Vec3 velocityAt(MoverId mover, const Vec3& point, double time) const;

    /// No point that was placed within `placed` ever moves faster than this, but for the jump of a loop.
    double speedBound(MoverId mover, const Bounds& placed) const;

    /// Holds everything that was placed within `placed`, at all times.
    Bounds range(MoverId mover, const Bounds& placed) const;

private:
    struct Tracks;
    std::shared_ptr<const Tracks> tracks_;
};

} // namespace tiltyard
