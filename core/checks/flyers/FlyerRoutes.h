#pragma once

#include "core/geometry/Segment.h"
#include "core/model/Path.h"
#include "core/model/Project.h"

namespace tiltyard::checks {

/// Caps the trials of one check, so that a project with many flyers is still checked quickly.
inline constexpr int maxTrialsPerCheck = 48;

/// A straight segment of the path of a flyer's centre, to a point that its script names.
struct RouteLeg {
    Segment segment;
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

/// The step whose goal or threat replaces the patrol of step `index` as soon as it begins, which may be that step.
std::optional<std::size_t> stepThatOverridesPatrol(const std::vector<ScriptStep>& script, std::size_t index);

/// The project with only its static solids: those that no mover carries.
Project withFixedSolids(Project project);

} // namespace tiltyard::checks
