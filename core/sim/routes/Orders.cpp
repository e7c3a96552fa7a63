#include "core/sim/routes/Orders.h"

#include "core/navigation/LevelProbes.h"
#include "core/navigation/Planar.h"
#include "core/sim/WorldDef.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::sim {

void takeOrder(Body& body, ScriptStep& step) {
    if (body.kind != ActorKind::Fighter) {
        return;
    }
    step.flee.reset();
    step.wander.reset();
    const bool orders = step.goal || !step.patrol.empty();
    if (!orders && !(step.move && body.route)) {
        return;
    }
    body.controls.goal = std::exchange(step.goal, {});
    body.controls.patrol = std::exchange(step.patrol, {});
    const bool steering = body.route && body.route->steering;
    if (steering && !orders) {
        step.rise = step.rise.value_or(0);
    }
    body.route = RouteState{.nextSteerAt = step.at, .steering = steering && orders};
}

bool hasOrder(const Body& body) {
    return body.controls.goal || !body.controls.patrol.empty();
}

bool isGivenOrders(const Actor& actor) {
    const auto orders = [](const ScriptStep& step) { return step.goal || !step.patrol.empty(); };
    return actor.kind == ActorKind::Fighter && std::ranges::any_of(actor.script, orders);
}

Destination destinationBeside(const WorldDef& worldDef, const Body& body, const Body& other, double gap, double t) {
    const bool rests = other.kind == ActorKind::Fighter && other.movementMode != MovementMode::Air;
    return {rests ? other.position : navigation::restingPlace(worldDef.navMeshes(), other.position, other.height, t),
            body.radius + other.radius + gap, &other};
}

std::optional<Destination> destinationOfOrder(const WorldDef& worldDef, const World& world, const Body& body,
                                              double t) {
    const Controls& controls = body.controls;
    if (!controls.goal) {
        return Destination{controls.patrol[body.route->patrolIndex % controls.patrol.size()]};
    }
    if (const auto* point = std::get_if<Vec3>(&*controls.goal)) {
        return Destination{*point};
    }
    const Body* other = world.find(std::get<std::string>(*controls.goal));
    return other && other != &body && other->present()
               ? std::optional(destinationBeside(worldDef, body, *other, navigation::arriveDistance, t))
               : std::nullopt;
}

double distanceToArrival(const Body& body, const Destination& destination) {
    if (destination.actor) {
        return std::max(navigation::flatDistance(body.position, destination.position) - destination.reach,
                        std::abs(body.position.y - destination.position.y) - actorRiseShare * body.def->height);
    }
    // A swimmer's feet never come up to the surface.
    const Segment feet{body.position, body.movementMode == MovementMode::Swim ? body.centre() : body.position};
    return glm::distance(closestPoint(feet, destination.position), destination.position) - destination.reach;
}

navigation::NavAgent navAgentOf(const ActorDef& def) {
    return navigation::navAgentOf(def.radius, def.height, def.locomotion);
}

navigation::RouteRequest routeRequestOf(const ActorDef& def, const Vec3& from, const Vec3& to) {
    return {.name = def.actor.name,
            .agent = navAgentOf(def),
            .traveller = {def.locomotion.runSpeed, def.locomotion.swimSpeed, def.height},
            .health = def.actor.destroyedByPain ? 0 : def.actor.health,
            .from = from,
            .to = to};
}

navigation::RouteRequest routeRequestOf(const Body& body, const Destination& destination, double t) {
    navigation::RouteRequest request = routeRequestOf(*body.def, body.position, destination.position);
    request.traveller.speed *= body.controls.walk ? body.def->locomotion.walkScale : 1;
    request.health = std::min(request.health, body.health);
    request.reach = destination.reach;
    request.rise = destination.actor ? actorRiseShare * body.def->height : destination.reach;
    request.t = t;
    return request;
}

void adoptRoute(RouteState& state, const navigation::Route& route, const Vec3& destination, double t) {
    state.destination = destination;
    state.corners = route.corners;
    state.next = 1;
    state.complete = route.complete;
    state.direct = route.direct;
    state.mesh = route.mesh;
    state.leastRemaining = route.length();
    state.progressAt = t;
}

void changePurpose(RouteState& state, RoutePurpose purpose) {
    state = {.purpose = purpose,
             .patrolIndex = state.patrolIndex,
             .failedPatrolPoints = state.failedPatrolPoints,
             .arrived = state.arrived,
             .steering = state.steering};
}

} // namespace tiltyard::sim
