#include "core/flight/RouteReasons.h"

#include "core/flight/planning/MoverTiming.h"

namespace tiltyard::flight {

Message describeNoRoute(const NoRoute& failure) {
    const Message place = say(TY_TEXT("Flight", "(%1, %2, %3)"), Number{failure.place.x, 1}, Number{failure.place.y, 1},
                              Number{failure.place.z, 1});
    switch (failure.cause) {
    case NoRouteCause::StartBlocked:
        return say(TY_TEXT("Flight", "it does not fit at %1, where it is in %2."), place, failure.solid);
    case NoRouteCause::GoalBlocked:
        return say(TY_TEXT("Flight", "%1 leaves it no room at the goal. The nearest that it can get is %2."),
                   failure.solid, place);
    case NoRouteCause::GapTooNarrow:
        return say(TY_TEXT("Flight", "the opening at %1 is %2 m wide and the flyer needs more than %3 m."), place,
                   failure.gap.length(), failure.needed);
    case NoRouteCause::GapTooLow:
        return say(TY_TEXT("Flight", "the opening at %1 is %2 m high and the flyer needs more than %3 m."), place,
                   failure.gap.length(), failure.needed);
    case NoRouteCause::GapTooSmall:
        return say(TY_TEXT("Flight", "a smaller flyer would get through the opening at %1, but this one does not fit."),
                   place);
    case NoRouteCause::StartEnclosed:
        return say(
            TY_TEXT("Flight", "no opening leads out of the space that it is in. The nearest that it can get is %1."),
            place);
    case NoRouteCause::GoalEnclosed:
        return say(TY_TEXT("Flight", "no opening leads into the space that the goal is in. The nearest that it can get "
                                     "is %1."),
                   place);
    case NoRouteCause::ClosedMover:
        return say(TY_TEXT("Flight", "%1 is in the way at %2, does not open within %3 s, and has no way round it."),
                   failure.solid, place, maxMoverWait);
    case NoRouteCause::SearchLimit:
        break;
    }
    return say(TY_TEXT("Flight", "the search gave up after getting as far as %1. Add patrol points on the way."),
               place);
}

Reason explainNoRoute(const NoRoute& failure, std::string_view flyer, const Capsule& body, const Vec3& goal) {
    Reason reason{say(TY_TEXT("Flight", "%1 has no route to its goal: %2"), flyer, describeNoRoute(failure)),
                  {{DebugShape::Role::Subject, body.axis.from, body.axis.to, body.radius},
                   {DebugShape::Role::Rejected, failure.place, goal},
                   {DebugShape::Role::Object, failure.place, failure.place}}};
    if (failure.needed > 0) {
        reason.debugShapes.push_back({DebugShape::Role::Measure, failure.gap.from, failure.gap.to, 0,
                                      say(TY_TEXT("Flight", "%1 m"), failure.gap.length())});
    }
    return reason;
}

Reason explainCorner(const RouteCorner& corner, std::optional<PassSide> side, std::string_view flyer,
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
