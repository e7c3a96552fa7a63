#pragma once

#include "core/geometry/Segment.h"
#include "core/model/Path.h"
#include "core/model/Project.h"

namespace tiltyard {

/// A check flies no more trials than this, so that a project with a great flock is still checked at once.
inline constexpr int mostTrialsOfACheck = 48;

/// A straight stretch of a flyer's centre, to a point that its script names.
struct RouteLeg {
    Segment way;
    Path goal;
};

struct FlyerRoute {
    const Scenario* scenario = nullptr;
    const Actor* actor = nullptr;
    Path path;
    double radius = 0;
    double height = 0;
    Vec3 start{0}; ///< Of its centre.
    std::vector<RouteLeg> legs;

    Capsule bodyAt(const Vec3& centre) const { return uprightCapsule(centre - worldUp * (height / 2), radius, height); }
};

/// One for each flyer of each scenario.
std::vector<FlyerRoute> flyerRoutes(const Project& project);

/// The project with only the solids that no mover carries: what is in the way at every time.
Project withFixedSolids(Project project);

} // namespace tiltyard
