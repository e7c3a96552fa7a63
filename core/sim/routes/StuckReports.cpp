#include "core/sim/routes/StuckReports.h"

#include "core/events/StuckReasons.h"
#include "core/navigation/LevelProbes.h"
#include "core/navigation/Measuring.h"
#include "core/sim/motion/Medium.h"
#include "core/sim/routes/Orders.h"
#include "core/sim/routes/Steering.h"

#include <algorithm>
#include <utility>

namespace tiltyard::sim {

void logStuck(const Tick& tick, const Body& body, const Argument& goal, const navigation::Barrier& barrier, double t) {
    Reason reason;
    if (tick.withReasons) {
        reason.sentence = cannotReach(body.name, goal, barrier.cause);
        reason.debugShapes = barrier.shapes;
        const Segment axis = uprightCapsule(barrier.place, body.radius, body.def->height).axis;
        reason.debugShapes.push_back({DebugShape::Role::Subject, axis.from, axis.to, body.radius});
    }
    tick.log(t, body, StuckEvent{barrier.place}, std::move(reason));
}

navigation::Barrier findHoldUp(const WorldDef& worldDef, const Body& body, const Body* blocker, double t) {
    const RouteState& route = *body.route;
    const Message place = describePlace(body.position);
    const Number left{remainingLength(body, route), 1};
    if (blocker) {
        return {blocker->position,
                say(TY_TEXT("Routes", "%1 stands at %2, %3 m short of the goal, and leaves no room to pass"),
                    blocker->name, describePlace(blocker->position), left)};
    }
    const navigation::RouteRequest request = routeRequestOf(body, {route.destination}, t);
    const Vec3 direction = headingAlong(body, route).direction;
    const Medium medium = mediumOf(worldDef.volumes(), body, t);
    const double speed = medium.water ? request.traveller.waterSpeed : request.traveller.speed;
    if (speed <= 0) {
        return {body.position, say(TY_TEXT("Routes", "its speed at %1 is 0"), place)};
    }
    if (glm::length(horizontal(medium.current)) > 0.9 * speed) {
        return {body.position, strongCurrentCause(medium.winner->name(), body.position,
                                                  glm::length(horizontal(medium.current)), body.name, speed)};
    }
    const Capsule ahead = request.agent.aboveStep(body.position + direction * body.radius, 1);
    if (const Solid* door = navigation::moverTouching(worldDef.solids(), ahead, t)) {
        return {body.position, closedMoverCause(door->name, body.position)};
    }
    if (route.next + 1 == route.corners.size()) {
        if (auto unfit = navigation::measurePlace(worldDef.navMeshes(), request, route.destination)) {
            return std::move(*unfit);
        }
    }
    if (auto found = navigation::measureWay(worldDef.navMeshes(), request, body.position,
                                            body.position + direction * (3 * body.radius), 0)) {
        return std::move(found->barrier);
    }
    return {body.position, say(TY_TEXT("Routes", "it gets no further than %1, %2 m from the goal"), place,
                               Number{std::max(left.value, glm::distance(body.position, route.destination)), 1})};
}

} // namespace tiltyard::sim
