#include "core/flight/FlightReasons.h"

#include "core/flight/RouteReasons.h"

#include <cmath>

namespace tiltyard::flight {
namespace {

DebugShape flyerShape(const FlightContext& flight, DebugShape::Role role, const Vec3& centre, Message label = {}) {
    const Capsule body = flight.air.bodyAt(centre);
    return {role, body.axis.from, body.axis.to, body.radius, std::move(label)};
}

DebugShape distanceShape(const Vec3& from, const Vec3& to) {
    return {DebugShape::Role::Measure, from, to, 0, say(TY_TEXT("Flight", "%1 m"), glm::distance(from, to))};
}

/// Debug shapes for the flyer, its probe and the probe's hit.
std::vector<DebugShape> probeShapes(const FlightContext& flight) {
    const ThinkRecord& think = flight.state.lastThink;
    std::vector<DebugShape> shapes{flyerShape(flight, DebugShape::Role::Subject, flight.centre),
                                   {DebugShape::Role::Rejected, flight.centre, think.probe}};
    if (think.blockedAt) {
        shapes.push_back({DebugShape::Role::Object, *think.blockedAt, *think.blockedAt, 0,
                          say(TY_TEXT("Flight", "%1"), think.blocker)});
    }
    return shapes;
}

std::optional<Suggestion> suggestArriveDistance(const FlightContext& flight) {
    const double needed = std::ceil(flight.state.progress.minDistance * 10 + 0.5) / 10;
    if (!flight.typeIndex || needed <= flight.type.arriveDistance) {
        return std::nullopt;
    }
    return Suggestion{say(TY_TEXT("Flight", "With an arrive distance of %1 m it would have come near enough."), needed),
                      Path("flyers") / *flight.typeIndex / "arriveDistance", needed};
}

} // namespace

Reason explainScale(const FlightContext& flight) {
    const ThinkRecord& think = flight.state.lastThink;
    const VerticalAvoidance& avoidance = think.avoidance;
    const bool over = *avoidance.chosen == PassSide::Over;
    const std::optional<double> other = over ? avoidance.under : avoidance.over;
    const double change = std::abs(*avoidance.height() - flight.centre.y);
    Reason reason{{}, probeShapes(flight)};
    const auto at = [&](double height) { return Vec3(think.probe.x, height, think.probe.z); };
    reason.debugShapes.push_back(
        flyerShape(flight, DebugShape::Role::Measure, at(*avoidance.height()), say(TY_TEXT("Flight", "%1 m"), change)));
    if (other) {
        const double otherChange = std::abs(*other - flight.centre.y);
        reason.debugShapes.push_back(
            flyerShape(flight, DebugShape::Role::Rejected, at(*other), say(TY_TEXT("Flight", "%1 m"), otherChange)));
        reason.sentence = say(
            over ? TY_TEXT("Flight", "%1 goes over %2: that way is %3 m from its height, and the way under is %4 m.")
                 : TY_TEXT("Flight", "%1 goes under %2: that way is %3 m from its height, and the way over is %4 m."),
            flight.name, think.blocker, change, otherChange);
    } else {
        reason.sentence =
            say(over ? TY_TEXT("Flight", "%1 goes over %2, %3 m from its height: it can reach no way under.")
                     : TY_TEXT("Flight", "%1 goes under %2, %3 m from its height: it can reach no way over."),
                flight.name, think.blocker, change);
    }
    return reason;
}

Reason explainDetour(const FlightContext& flight) {
    const Detour& detour = flight.state.detour;
    const std::string& blocker = flight.state.progress.lastBlocker;
    const Number turn{std::abs(detour.angle), 0};
    const bool left = detour.angle > 0;
    Reason reason{{}, probeShapes(flight)};
    if (!detour.route.empty()) {
        const Vec3& opening = detour.route[detour.route.size() - 2];
        reason.debugShapes.push_back(distanceShape(flight.centre, opening));
        reason.sentence = say(
            left
                ? TY_TEXT("Flight",
                          "%1 can pass neither over nor under %2. It turns %3 degrees left, to an opening %4 m away.")
                : TY_TEXT("Flight",
                          "%1 can pass neither over nor under %2. It turns %3 degrees right, to an opening %4 m away."),
            flight.name, blocker, turn, Number{glm::distance(flight.centre, opening), 1});
    } else {
        reason.debugShapes.push_back(
            {DebugShape::Role::Measure, flight.centre, flight.centre + facing(flight.heading) * 2.0});
        reason.sentence = say(left ? TY_TEXT("Flight", "%1 can pass neither over nor under %2. It turns %3 degrees "
                                                       "left, the first heading that is free.")
                                   : TY_TEXT("Flight", "%1 can pass neither over nor under %2. It turns %3 degrees "
                                                       "right, the first heading that is free."),
                              flight.name, blocker, turn);
    }
    return reason;
}

Reason explainArrival(const FlightContext& flight, const Vec3& point, const Vec3& goal) {
    return {say(TY_TEXT("Flight", "%1 came within its arrive distance of %2 m, at %3 m/s."), flight.name,
                flight.type.arriveDistance, Number{glm::length(flight.velocity), 1}),
            {flyerShape(flight, DebugShape::Role::Subject, point),
             {DebugShape::Role::Object, goal, goal, flight.type.arriveDistance},
             distanceShape(point, goal)}};
}

Reason explainStuck(const FlightContext& flight, const Vec3& goal) {
    const ProgressTracker& progress = flight.state.progress;
    const Number nearest{progress.minDistance, 1};
    Reason reason{{},
                  {flyerShape(flight, DebugShape::Role::Subject, flight.centre), distanceShape(flight.centre, goal)}};
    if (flight.type.acceleration <= 0 || flight.type.speedLimit <= 0) {
        reason.sentence =
            say(TY_TEXT("Flight", "%1 cannot move: its acceleration or its speed limit is 0."), flight.name);
    } else if (flight.rule == FlightRule::Planned) {
        reason.sentence = describeHoldUp(flight, goal);
    } else if (!progress.lastBlocker.empty()) {
        reason.sentence = say(
            TY_TEXT("Flight", "%1 has come no nearer to its goal than %2 m for 3 s. The last thing in its way was %3."),
            flight.name, nearest, progress.lastBlocker);
    } else {
        reason.sentence =
            say(TY_TEXT("Flight", "%1 has come no nearer to its goal than %2 m for 3 s, with nothing in its way."),
                flight.name, nearest);
    }
    if (progress.minDistance < 2 * flight.type.arriveDistance + flight.air.height) {
        reason.suggestion = suggestArriveDistance(flight);
    }
    return reason;
}

Reason explainOrbit(const FlightContext& flight, const Vec3& goal) {
    const ProgressTracker& progress = flight.state.progress;
    Reason reason{{},
                  {flyerShape(flight, DebugShape::Role::Subject, flight.centre),
                   distanceShape(flight.centre, goal),
                   {DebugShape::Role::Object, goal, goal, flight.type.arriveDistance}}};
    if (!progress.lastBlocker.empty()) {
        reason.sentence =
            say(TY_TEXT("Flight",
                        "%1 flew a full lap round its goal and found no way in. The last thing in its way was %2."),
                flight.name, progress.lastBlocker);
        return reason;
    }
    reason.sentence =
        say(TY_TEXT("Flight", "%1 flew a full lap round its goal and came no nearer than %2 m. It turns too wide: "
                              "raise its wrong-direction braking or its turn rate."),
            flight.name, Number{progress.minDistance, 1});
    reason.suggestion = suggestArriveDistance(flight);
    return reason;
}

} // namespace tiltyard::flight
