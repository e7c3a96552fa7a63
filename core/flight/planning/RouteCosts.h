#pragma once

#include "core/flight/planning/Clearance.h"
#include "core/volumes/TravelCost.h"

namespace tiltyard::flight {

/// What a search weighs beyond the solids that never move: the volumes and, perhaps, the movers as they stand at one
/// time. None of it is kept in the octree.
struct RouteCosts {
    const volumes::VolumeSet* volumes = nullptr;
    const solids::SolidSet* movers = nullptr; ///< Null if they are no obstacle.
    BodySize size;
    volumes::Traveller traveller;
    double time = 0;

    /// The cost of a straight flight, in metres. Passing close to pain costs too. It is infinite through a mover.
    double of(const Segment& flight) const;

    /// Whether a free cell is too large to follow a border or a mover that lies in it.
    bool splits(const Bounds& cell) const;

    /// Whether a volume that hurts may lie in the region.
    bool mayHurtIn(const Bounds& region) const;
};

} // namespace tiltyard::flight
