#include "core/sim/routes/Steering.h"

#include "core/navigation/Planar.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/motion/Medium.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::sim {
namespace {

using navigation::flatDirection;
using navigation::flatDistance;

double topSpeedOf(const Body& body) {
    const Locomotion& locomotion = body.def->locomotion;
    const bool slow = body.controls.walk || body.movementMode == MovementMode::Crouch;
    return body.movementMode == MovementMode::Swim ? locomotion.swimSpeed
                                                   : locomotion.runSpeed * (slow ? locomotion.walkScale : 1);
}

bool hasReachedCorner(const Body& body, const RouteState& route) {
    const RouteCorner& corner = route.corners[route.next];
    const double rise = corner.position.y - body.position.y;
    const double tolerance = corner.offMesh ? body.def->locomotion.stepHeight / 2 + body.radius / 2 : body.def->height;
    if ((body.movementMode == MovementMode::Swim ? rise : std::abs(rise)) > tolerance) {
        return false;
    }
    const Vec3 offset = horizontal(body.position - corner.position);
    const double distance = glm::length(offset);
    const Vec3 in = flatDirection(route.corners[route.next - 1].position, corner.position);
    const Vec3 out = flatDirection(corner.position, route.corners[route.next + 1].position);
    const double leeway = (route.passing ? 4 : 2) * body.radius + 0.1 * topSpeedOf(body);
    return distance < 0.6 * body.radius ||
           (distance < leeway && glm::dot(offset, in) >= 0 && glm::dot(offset, out) > -body.radius);
}

} // namespace

void advanceAlongRoute(const Body& body, RouteState& route) {
    while (route.next + 1 < route.corners.size() && hasReachedCorner(body, route)) {
        ++route.next;
    }
}

double remainingLength(const Body& body, const RouteState& route) {
    double length = 0;
    Vec3 from = body.position;
    for (std::size_t i = route.next; i < route.corners.size(); ++i) {
        length += flatDistance(from, route.corners[i].position);
        from = route.corners[i].position;
    }
    return length;
}

bool isOffRoute(const Body& body, const RouteState& route) {
    const Segment leg{route.corners[route.next - 1].position, route.corners[route.next].position};
    return flatDistance(navigation::flatClosestPoint(leg, body.position), body.position) > 1 + 2 * body.radius;
}

Heading headingAlong(const Body& body, const RouteState& route) {
    constexpr double braking = 4;      // Metres a second for each metre that is left.
    constexpr double carefulSpeed = 2; // Over a ledge, so as to land near it.
    const RouteCorner& corner = route.corners[route.next];
    const Vec3 direction = flatDirection(body.position, corner.position);
    const double distance = flatDistance(body.position, corner.position);
    const double top = topSpeedOf(body);
    double speedAtCorner = 0;
    if (route.next + 1 < route.corners.size()) {
        const RouteCorner& after = route.corners[route.next + 1];
        const double straightness = glm::dot(direction, flatDirection(corner.position, after.position));
        speedAtCorner = after.offMesh ? carefulSpeed : top * std::max(0.3, straightness);
    }
    const bool drops = corner.offMesh && body.movementMode != MovementMode::Swim;
    if (drops && body.movementMode == MovementMode::Air && corner.position.y < body.position.y) {
        speedAtCorner = 0;
    }
    return {direction, std::min(drops ? std::min(top, carefulSpeed) : top, speedAtCorner + braking * distance)};
}

ScriptStep stepFor(const Tick& tick, const Body& body, const Heading& heading, double rise, double t) {
    constexpr double turnRate = 900; // Degrees a second.
    const Locomotion& locomotion = body.def->locomotion;
    const double interval = std::max(steerInterval, tick.to - tick.from);
    const double top = topSpeedOf(body);
    ScriptStep step{.at = t};
    Vec2 stick(0);
    if (heading.speed > 0 && top > 0 && heading.direction != Vec3(0)) {
        const Vec3 current = horizontal(mediumOf(tick.worldDef.volumes(), body, t).current);
        const double along = glm::dot(current, heading.direction);
        const double spare = std::sqrt(std::max(0.0, top * top - lengthSquared(current) + along * along));
        const double groundSpeed = heading.speed < top ? std::min(heading.speed, along + spare) : along + spare;
        const Vec3 wanted = heading.direction * groundSpeed - current;
        // It leans against its momentum, the less the sooner it answers the stick anyway.
        const double response = std::max(1e-3, interval * locomotion.acceleration / locomotion.runSpeed);
        const double gain = std::clamp(0.7 / response - 0.35, 0.0, 1.5);
        const Vec3 push = (wanted + (wanted - horizontal(body.velocity - body.baseVelocity)) * gain) / top;

        double yaw = body.yaw;
        if (!isLockedOn(tick.world, body) && !body.fighter->action.swing) {
            const double turn = wrapDegrees(yawOf(heading.direction) - yaw);
            if (std::abs(turn) > 0.5) {
                step.yaw = yaw = wrapDegrees(yaw + std::clamp(turn, -turnRate * interval, turnRate * interval));
            }
        }
        const Vec3 local = yawRotation(-yaw) * (push / std::max(1.0, glm::length(push)));
        stick = {-local.x, local.z};
    }
    step.move = Move(stick);
    step.rise = rise;
    step = quantised(std::move(step));
    if (glm::distance(std::get<Vec2>(*step.move), body.controls.move) < 0.005) {
        step.move.reset();
    }
    if (step.rise == body.controls.rise) {
        step.rise.reset();
    }
    return step;
}

} // namespace tiltyard::sim
