#pragma once

#include "core/geometry/Segment.h"

#include <vector>

namespace tiltyard::inline model {
struct Actor;
struct Locomotion;
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::navigation {

/// All that decides where a fighter can go. Fighters that agree in it share a navigation mesh.
struct NavAgent {
    double radius = 0;
    double height = 0;
    double stepHeight = 0;
    double maxSlope = 0; ///< Degrees.
    double dropHeight = 0;

    /// The least `normal.y` of ground that it stands on.
    double minGroundNormal() const;

    /// The highest bank above the water that it climbs out on.
    double bankHeight() const { return 0.3 * height; }

    /// Its body without the part that steps over things, at a share of its radius.
    Capsule aboveStep(const Vec3& feet, double radiusScale) const;

    bool operator==(const NavAgent&) const = default;
};

NavAgent navAgentOf(double radius, double height, const Locomotion& locomotion);
NavAgent navAgentOf(const Project& project, const Actor& fighter);

/// Those of the mannequin, of every character and of every scenario's fighters, each once.
std::vector<NavAgent> navAgentsOf(const Project& project);

} // namespace tiltyard::navigation
