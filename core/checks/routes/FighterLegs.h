#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"
#include "core/navigation/NavMeshSet.h"
#include "core/navigation/Route.h"

namespace tiltyard::checks {

/// The route to one point that a fighter's script names.
struct FighterLeg {
    Path point; ///< Within the actor.
    Vec3 to{0};
    navigation::Route route;                    ///< If there is a barrier, its corners lead up to that.
    std::optional<navigation::Barrier> barrier; ///< Unless the route is complete.
};

/// The legs of its goals and patrols, each from where the one before ends if that can be reached. A patrol has one
/// more, back to its first point. Goals that are actors are left out.
std::vector<FighterLeg> planFighterLegs(const navigation::NavMeshSet& level, const Project& project,
                                        const Actor& fighter);

/// From where the fighter comes to rest after it appears.
navigation::RouteRequest requestFromStart(const navigation::NavMeshSet& level, const Project& project,
                                          const Actor& fighter);

} // namespace tiltyard::checks
