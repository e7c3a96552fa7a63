#include "tests/core/flight/Course.h"

#include "core/io/ModelLibrary.h"

#include <algorithm>

namespace tiltyard::test {

std::size_t FlightResult::count(EventKind kind, std::string_view actor) const {
    return static_cast<std::size_t>(std::count_if(events.begin(), events.end(), [&](const Event& event) {
        return event.kind() == kind && event.actor == actor;
    }));
}

const Event* FlightResult::first(EventKind kind, std::string_view actor) const {
    const auto found = std::find_if(events.begin(), events.end(),
                                    [&](const Event& event) { return event.kind() == kind && event.actor == actor; });
    return found == events.end() ? nullptr : &*found;
}

double FlightResult::topSpeed() const {
    double top = 0;
    for (const Vec3& velocity : velocities) {
        top = std::max(top, glm::length(velocity));
    }
    return top;
}

Solid& Course::box(const Vec3& low, const Vec3& high) {
    return project.solids.add(
        {"box" + std::to_string(project.solids.size()), BoxShape{high - low}, (low + high) / 2.0});
}

void Course::room(double halfWidth, double height, double fromZ, double toZ) {
    const double x = halfWidth;
    box({-x - 1, -1, fromZ - 1}, {x + 1, 0, toZ + 1}).name = "floor";
    box({-x - 1, height, fromZ - 1}, {x + 1, height + 1, toZ + 1}).name = "ceiling";
    box({-x - 1, 0, fromZ}, {-x, height, toZ});
    box({x, 0, fromZ}, {x + 1, height, toZ});
    box({-x - 1, 0, fromZ - 1}, {x + 1, height, fromZ});
    box({-x - 1, 0, toZ}, {x + 1, height, toZ + 1});
}

Actor& Course::flyer(const Vec3& centre, const std::optional<Target>& goal, const std::string& name) {
    return scenario.actors.add({.name = name,
                                .kind = ActorKind::Flyer,
                                .flyer = "type",
                                .position = centre - worldUp * (type().height / 2),
                                .script = {{.goal = goal}}});
}

FlightResult Course::fly(FlightRule rule, bool untilArrival) const {
    Project ruled = project;
    ruled.settings.flightRule = rule;
    FlightResult result;
    sim::run(sim::WorldDef(ruled, ruled.weapons.empty() ? ModelSet() : io::loadModels(ruled, {}), scenario),
             [&](const sim::World& world, std::span<const Event> events) {
                 result.events.insert(result.events.end(), events.begin(), events.end());
                 result.centres.push_back(world.find("bat")->centre());
                 result.velocities.push_back(world.find("bat")->velocity);
                 return !untilArrival || events.empty() || !result.first(EventKind::Arrive);
             });
    return result;
}

Course seededCourse(std::uint64_t seed) {
    Random random(seed, "hall");
    Course course;
    const double x = random.between(3, 12);
    const double top = random.between(4.5, 10);
    double z = random.between(3, 8);
    for (std::size_t left = 3 + random.below(5); left > 0; --left) {
        const double depth = random.between(0.1, 2.5);
        const double clearance = random.between(2, top - 1);
        const double door = random.between(1.3, 4);
        const double doorAt = random.between(-x, x - door);
        switch (random.below(7)) {
        case 0: // A wall to fly over.
            course.box({-x, 0, z}, {x, top - clearance, z + depth});
            break;
        case 1: // A lintel.
            course.box({-x, clearance, z}, {x, top, z + depth});
            break;
        case 2: { // A slab, with room on at least one side.
            const double thickness = random.between(0.2, top - clearance);
            const double bottom = random.chance(0.5) ? clearance : top - clearance - thickness;
            course.box({-x, bottom, z}, {x, bottom + thickness, z + depth});
            break;
        }
        case 3: // A wall from floor to ceiling, open at one end.
            random.chance(0.5) ? course.box({-x + door, 0, z}, {x, top, z + depth})
                               : course.box({-x, 0, z}, {x - door, top, z + depth});
            break;
        case 4: // The same with a doorway, which may have a lintel.
            course.box({-x - 1, 0, z}, {doorAt, top, z + depth});
            course.box({doorAt + door, 0, z}, {x + 1, top, z + depth});
            if (random.chance(0.5)) {
                course.box({doorAt, clearance, z}, {doorAt + door, top, z + depth});
            }
            break;
        default: { // A row of round or turned square pillars.
            const double radius = depth / 2 + 0.2;
            for (double at = -x + random.between(0, 3); at < x; at += 2 * radius + random.between(1.3, 4)) {
                Solid& pillar = course.box(Vec3(at - radius * 0.7, 0, z + depth / 2 - radius * 0.7),
                                           Vec3(at + radius * 0.7, top, z + depth / 2 + radius * 0.7));
                pillar.rotation.y = random.between(0, 90);
                pillar.shape = random.chance(0.5) ? Shape(CylinderShape{radius, top}) : pillar.shape;
            }
        }
        }
        z += depth + random.between(2.5, 8);
    }
    course.room(x, top, -2, z + 2);
    const Vec3 start{random.between(1 - x, x - 1), random.between(1, top - 1), 0};
    const Vec3 goal{random.between(1 - x, x - 1), random.between(1, top - 1), z};
    course.flyer(start, goal).yaw = random.between(-180, 180);
    course.scenario.seed = static_cast<int>(seed);
    course.scenario.duration = 60;
    return course;
}

} // namespace tiltyard::test
