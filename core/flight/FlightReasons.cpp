#include "core/flight/FlightReasons.h"

#include <cmath>

namespace tiltyard {
namespace {

Mark flyerMark(const Flight& flight, Mark::Role role, const Vec3& centre, Message label = {}) {
    const Capsule body = flight.air.bodyAt(centre);
    return {role, body.axis.from, body.axis.to, body.radius, std::move(label)};
}

Mark distanceMark(const Vec3& from, const Vec3& to) {
    return {Mark::Role::Measure, from, to, 0, say(TY_TEXT("Flight", "%1 m"), glm::distance(from, to))};
}

/// The flyer, its probe and what that met.
std::vector<Mark> probeMarks(const Flight& flight) {
    const Think& think = flight.state.think;
    std::vector<Mark> marks{flyerMark(flight, Mark::Role::Subject, flight.centre),
                            {Mark::Role::Rejected, flight.centre, think.probe}};
    if (think.blockedAt) {
        marks.push_back(
            {Mark::Role::Object, *think.blockedAt, *think.blockedAt, 0, say(TY_TEXT("Flight", "%1"), think.blocker)});
    }
    return marks;
}

std::optional<Suggestion> widerArrival(const Flight& flight) {
    const double needed = std::ceil(flight.state.headway.nearest * 10 + 0.5) / 10;
    if (!flight.typeIndex || needed <= flight.type.arriveDistance) {
        return std::nullopt;
    }
    return Suggestion{say(TY_TEXT("Flight", "With an arrive distance of %1 m it would have come near enough."), needed),
                      Path("flyers") / *flight.typeIndex / "arriveDistance", needed};
}

} // namespace

Reason whyScaled(const Flight& flight) {
    const Think& think = flight.state.think;
    const WayPast& past = think.wayPast;
    const bool over = *past.chosen == PassSide::Over;
    const std::optional<double> other = over ? past.under : past.over;
    const double change = std::abs(*past.height() - flight.centre.y);
    Reason reason{{}, probeMarks(flight)};
    const auto at = [&](double height) { return Vec3(think.probe.x, height, think.probe.z); };
    reason.marks.push_back(
        flyerMark(flight, Mark::Role::Measure, at(*past.height()), say(TY_TEXT("Flight", "%1 m"), change)));
    if (other) {
        const double otherChange = std::abs(*other - flight.centre.y);
        reason.marks.push_back(
            flyerMark(flight, Mark::Role::Rejected, at(*other), say(TY_TEXT("Flight", "%1 m"), otherChange)));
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

Reason whyDetoured(const Flight& flight) {
    const Detour& detour = flight.state.detour;
    const std::string& blocker = flight.state.headway.lastBlocker;
    const Figure turn{std::abs(detour.turn), 0};
    const bool left = detour.turn > 0;
    Reason reason{{}, probeMarks(flight)};
    if (!detour.route.empty()) {
        const Vec3& opening = detour.route[detour.route.size() - 2];
        reason.marks.push_back(distanceMark(flight.centre, opening));
        reason.sentence = say(
            left
                ? TY_TEXT("Flight",
                          "%1 can pass neither over nor under %2. It turns %3 degrees left, to an opening %4 m away.")
                : TY_TEXT("Flight",
                          "%1 can pass neither over nor under %2. It turns %3 degrees right, to an opening %4 m away."),
            flight.name, blocker, turn, Figure{glm::distance(flight.centre, opening), 1});
    } else {
        reason.marks.push_back({Mark::Role::Measure, flight.centre, flight.centre + facing(flight.heading) * 2.0});
        reason.sentence = say(left ? TY_TEXT("Flight", "%1 can pass neither over nor under %2. It turns %3 degrees "
                                                       "left, the first heading that is free.")
                                   : TY_TEXT("Flight", "%1 can pass neither over nor under %2. It turns %3 degrees "
                                                       "right, the first heading that is free."),
                              flight.name, blocker, turn);
    }
    return reason;
}

Reason whyArrived(const Flight& flight, const Vec3& point, const Vec3& goal) {
    return {say(TY_TEXT("Flight", "%1 came within its arrive distance of %2 m, at %3 m/s."), flight.name,
                flight.type.arriveDistance, Figure{glm::length(flight.velocity), 1}),
            {flyerMark(flight, Mark::Role::Subject, point),
             {Mark::Role::Object, goal, goal, flight.type.arriveDistance},
             distanceMark(point, goal)}};
}

Reason whyStuck(const Flight& flight, const Vec3& goal) {
    const Headway& headway = flight.state.headway;
    const Figure nearest{headway.nearest, 1};
    Reason reason{{}, {flyerMark(flight, Mark::Role::Subject, flight.centre), distanceMark(flight.centre, goal)}};
    if (flight.type.acceleration <= 0 || flight.type.speedLimit <= 0) {
        reason.sentence =
            say(TY_TEXT("Flight", "%1 cannot move: its acceleration or its speed limit is 0."), flight.name);
    } else if (!headway.lastBlocker.empty()) {
        reason.sentence = say(
            TY_TEXT("Flight", "%1 has come no nearer to its goal than %2 m for 3 s. The last thing in its way was %3."),
            flight.name, nearest, headway.lastBlocker);
    } else {
        reason.sentence =
            say(TY_TEXT("Flight", "%1 has come no nearer to its goal than %2 m for 3 s, with nothing in its way."),
                flight.name, nearest);
    }
    if (headway.nearest < 2 * flight.type.arriveDistance + flight.air.height) {
        reason.suggestion = widerArrival(flight);
    }
    return reason;
}

Reason whyOrbited(const Flight& flight, const Vec3& goal) {
    const Headway& headway = flight.state.headway;
    Reason reason{{},
                  {flyerMark(flight, Mark::Role::Subject, flight.centre),
                   distanceMark(flight.centre, goal),
                   {Mark::Role::Object, goal, goal, flight.type.arriveDistance}}};
    if (!headway.lastBlocker.empty()) {
        reason.sentence =
            say(TY_TEXT("Flight",
                        "%1 flew a full lap round its goal and found no way in. The last thing in its way was %2."),
                flight.name, headway.lastBlocker);
        return reason;
    }
    reason.sentence =
        say(TY_TEXT("Flight", "%1 flew a full lap round its goal and came no nearer than %2 m. It turns too wide: "
                              "raise its wrong-direction braking or its turn rate."),
            flight.name, Figure{headway.nearest, 1});
    reason.suggestion = widerArrival(flight);
    return reason;
}

} // namespace tiltyard
