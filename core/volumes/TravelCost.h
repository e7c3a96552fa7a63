#pragma once

#include "core/geometry/Segment.h"
#include "core/volumes/VolumeSet.h"

#include <limits>

// What volumes cost a route, for flyers and fighters alike. A cost is in metres of travel through the default volume.
// Only the winner at a point counts, and a null winner is the default volume.
namespace tiltyard::volumes {

struct Traveller {
    double speed = 1;      ///< Its top speed out of water.
    double waterSpeed = 1; ///< And in it.
    double height = 0;
    /// Of a flyer, which in water goes no faster than this over the fluid friction.
    double acceleration = std::numeric_limits<double>::infinity();
};

/// No metre costs less, however strong the current behind it.
inline constexpr double minCostPerMetre = 0.5;

/// What a metre costs against a current that is faster than the traveller. It is finite, so that a route which has no
/// other way is still tried.
inline constexpr double maxMotionCostPerMetre = 50;

/// Whether it hurts, is water or has a current. One that does not may still win over one that does.
bool affectsTravel(const PlacedVolume* winner);

/// The time that a metre along the unit vector `direction` takes, over the time that it takes in the default volume.
double motionCostPerMetre(const PlacedVolume* winner, const Vec3& direction, const Traveller& traveller);

/// What pain adds to each metre, and to each entry, which gives a pulse at once. Healing adds nothing.
double painCostPerMetre(const PlacedVolume* winner);
double painEntryCost(const PlacedVolume* winner);

/// The winner at a body's feet or at its centre that hurts most. Null if neither hurts.
const PlacedVolume* painAt(const VolumeSet& volumes, const Vec3& lowestPoint, double height, double t);

/// What pain costs a point that follows `path`, with the movers where they are at `t`.
double painCost(const VolumeSet& volumes, const Segment& path, double t);

/// The whole cost to a body whose lowest point follows `path`: motion by the winner at its centre, and pain at its feet
/// or its centre, whichever is worse. Where no volume affects travel, it is the length.
double travelCost(const VolumeSet& volumes, const Segment& path, const Traveller& traveller, double t);

} // namespace tiltyard::volumes
