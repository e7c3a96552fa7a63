#include "core/flight/RouteReasons.h"

#include "core/events/StuckReasons.h"
#include "core/flight/RouteKeeping.h"

namespace tiltyard::flight {
namespace {

Argument describeGoal(const FlightContext& flight, const Vec3& goal) {
    const FlightOrder& order = flight.state.order;
    const auto* name = order.mode == FlightMode::Goal ? std::get_if<std::string>(&order.target) : nullptr;
    return name ? argumentOf(*name) : argumentOf(describePlace(goal));
}

} // namespace

Message describeNoRoute(const NoRoute& failure, std::string_view flyer) {
    const Message place = describePlace(failure.place);
    switch (failure.cause) {
    case NoRouteCause::StartBlocked:
        return say(TY_TEXT("Routes", "it does not fit at %1, where it is in %2"), place, failure.solid);
    case NoRouteCause::GoalBlocked:
        return say(TY_TEXT("Routes", "%1 leaves it no room at the goal. The nearest that it can get is %2"),
                   failure.solid, place);
    case NoRouteCause::GapTooNarrow:
        return say(TY_TEXT("Routes", "the opening at %1 is %2 m wide and the flyer needs more than %3 m"), place,
                   failure.gap.length(), failure.needed);
    case NoRouteCause::GapTooLow:
        return say(TY_TEXT("Routes", "the opening at %1 is %2 m high and the flyer needs more than %3 m"), place,
                   failure.gap.length(), failure.needed);
    case NoRouteCause::GapTooSmall:
        return say(TY_TEXT("Routes", "a smaller flyer would get through the opening at %1, but this one does not fit"),
                   place);
    case NoRouteCause::StartEnclosed:
        return say(
            TY_TEXT("Routes", "no opening leads out of the space that it is in. The nearest that it can get is %1"),
            place);
    case NoRouteCause::GoalEnclosed:
        return say(TY_TEXT("Routes", "no opening leads into the space that the goal is in. The nearest that it can get "
                                     "is %1"),
                   place);
    case NoRouteCause::ClosedMover:
        return closedMoverCause(failure.solid, failure.place);
    case NoRouteCause::DeadlyPain:
        return deadlyPainCause(failure.volume, failure.place, failure.damage, flyer, failure.health);
    case NoRouteCause::SearchLimit:
        break;
    }
    return say(TY_TEXT("Routes", "the search gave up after getting as far as %1. Add patrol points on the way"), place);
}

std::vector<DebugShape> shapesOf(const NoRoute& failure) {
    if (failure.needed <= 0) {
        return {};
    }
    return {{DebugShape::Role::Measure, failure.gap.from, failure.gap.to, 0,
             say(TY_TEXT("Flight", "%1 m"), failure.gap.length())}};
}

Reason explainNoRoute(const FlightContext& flight, const Vec3& goal) {
    const NoRoute& failure = *flight.state.route.failure;
    const Capsule body = flight.air.bodyAt(flight.centre);
    Reason reason{cannotReach(flight.name, describeGoal(flight, goal), describeNoRoute(failure, flight.name)),
                  shapesOf(failure)};
    reason.debugShapes.insert(reason.debugShapes.begin(),
                              {{DebugShape::Role::Subject, body.axis.from, body.axis.to, body.radius},
                               {DebugShape::Role::Rejected, failure.place, goal},
                               {DebugShape::Role::Object, failure.place, failure.place}});
    return reason;
}

Message describeHoldUp(const FlightContext& flight, const Vec3& goal) {
    const ActiveRoute& route = flight.state.route;
    const Vec3 way = normalisedOr(route.points[route.next].position - flight.centre, Vec3(0));
    const volumes::PlacedVolume* winner =
        flight.planner->volumes().winnerAt(flight.centre + way * (2 * flight.air.radius), flight.air.time);
    const double current = winner ? glm::length(winner->volume->current) : 0;
    const std::string& blocker = flight.state.progress.lastBlocker;
    const Message place = describePlace(flight.centre);
    const Number left{remainingLength(route, flight.centre), 1};
    const Message cause =
        current > 0.9 * flight.type.speedLimit
            ? strongCurrentCause(winner->name(), flight.centre, current, flight.name, flight.type.speedLimit)
        : blocker.empty()
            ? say(TY_TEXT("Routes", "it gets no further than %1, %2 m from the goal"), place, left)
            : say(TY_TEXT("Routes", "it gets no further than %1, %2 m from the goal. The last thing in its way was %3"),
                  place, left, blocker);
    return cannotReach(flight.name, describeGoal(flight, goal), cause);
}

Reason explainCorner(const PassedCorner& corner, std::optional<PassSide> side, std::string_view flyer,
                     const Capsule& body) {
    const Text sentence = !side ? TY_TEXT("Flight", "%1 goes round %2, %3 m ahead, on a route of %4 m to its goal.")
                          : *side == PassSide::Over
                              ? TY_TEXT("Flight", "%1 goes over %2, %3 m ahead, on a route of %4 m to its goal.")
                              : TY_TEXT("Flight", "%1 goes under %2, %3 m ahead, on a route of %4 m to its goal.");
    return {say(sentence, flyer, corner.solid, Number{glm::distance(body.centre(), corner.position), 1},
                Number{corner.remaining, 1}),
            {{DebugShape::Role::Subject, body.axis.from, body.axis.to, body.radius},
             {DebugShape::Role::Measure, body.centre(), corner.position},
             {DebugShape::Role::Object, corner.edge, corner.edge, 0, say(TY_TEXT("Flight", "%1"), corner.solid)}}};
}

} // namespace tiltyard::flight
