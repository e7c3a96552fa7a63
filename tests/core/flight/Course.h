#pragma once

#include "core/sim/Simulate.h"

// Levels and flyers for the flight tests. Positions of flyers are of their centres.
namespace tiltyard::test {

struct FlightResult {
    std::vector<Event> events;
    std::vector<Vec3> centres; ///< Of the flyer `bat`, after each tick.
    std::vector<Vec3> velocities;

    std::size_t count(EventKind kind, std::string_view actor = "bat") const;
    const Event* first(EventKind kind, std::string_view actor = "bat") const;
    double topSpeed() const;
};

/// A project with one flyer type, `type`, which has the defaults.
struct Course {
    Project project{.flyers = {{.name = "type"}}};
    Scenario scenario{.name = "flight", .duration = 10};

    FlyerType& type() { return project.flyers.edit(0); }
    Solid& box(const Vec3& low, const Vec3& high);

    /// A floor at 0, a ceiling and four walls round these bounds.
    void room(double halfWidth, double height, double fromZ, double toZ);

    Actor& flyer(const Vec3& centre, const std::optional<Target>& goal, const std::string& name = "bat");

    FlightResult fly(FlightRule rule = FlightRule::LookAhead, bool untilArrival = false) const;
};

/// A hall of walls, lintels, slabs and pillars, each of which leaves room for a flyer, with `bat` at one end and its
/// goal at the other.
Course seededCourse(std::uint64_t seed);

} // namespace tiltyard::test
