#pragma once

#include "core/navigation/NavMeshSet.h"
#include "core/navigation/Route.h"

#include <optional>

// Questions that routes put to the solids and volumes themselves. None of them needs a mesh.
namespace tiltyard::navigation {

/// Whether a body with its feet here is in water, or at its surface.
bool isAfloat(const volumes::VolumeSet& volumes, const Vec3& feet, double height, double t);

/// Where a body comes to rest that is let go here: on the ground, or in water. With neither below, the point itself.
Vec3 restingPlace(const NavMeshSet& level, const Vec3& feet, double height, double t);

/// Where the agent ends that walks straight towards `to` for a distance. Empty if it meets a wall, a ledge or a steep
/// slope, or enters pain.
std::optional<Vec3> walkStraight(const NavMeshSet& level, const NavAgent& agent, const Vec3& from, const Vec3& to,
                                 double distance, double t);

/// The solid that the middle of a body at the destination would be in. May be null.
const Solid* solidAtGoal(const NavMeshSet& level, const RouteRequest& request);

/// Whether feet at `end` are as near to the destination as was asked, with no solid between but one that it lies in.
bool isWithinReach(const NavMeshSet& level, const RouteRequest& request, const Vec3& end);

/// Whether walking or swimming straight ahead leads within reach, with no long way through other water or currents.
bool isStraightWayClear(const NavMeshSet& level, const RouteRequest& request);

/// The first time from `t` on at which no mover touches the capsule. Empty if there is none.
std::optional<double> whenMoversClear(const NavMeshSet& level, const Capsule& capsule, double t);

/// The solid on a mover that touches the capsule at `t`, the first by name. May be null.
const Solid* moverTouching(const solids::SolidSet& solids, const Capsule& capsule, double t);

/// Seconds within which every mover has been through all of its path.
double moverPeriod(const Project& project);

} // namespace tiltyard::navigation
