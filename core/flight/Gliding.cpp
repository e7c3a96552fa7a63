#include "core/flight/Flight.h"
#include "core/flight/FlightReasons.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// What is left of `v` along a face or, if that runs into the face met before, along the crease of the two.
Vec3 slidAlong(const Vec3& v, const Vec3& normal, const Vec3& earlierNormal) {
    const Vec3 slid = v - normal * std::min(glm::dot(v, normal), 0.0);
    if (glm::dot(slid, earlierNormal) >= -1e-12) {
        return slid;
    }
    const Vec3 crease = directionOr(glm::cross(normal, earlierNormal), Vec3(0));
    return crease * glm::dot(v, crease);
}

/// Moves it out of what has come to overlap it, but through nothing else.
void makeRoom(Flight& flight, const Airspace& air, Vec3 push) {
    Vec3 earlierNormal{0};
    for (int bend = 0; bend < 3 && push != Vec3(0); ++bend) {
        const auto stop = air.sweep(flight.centre, push);
        flight.centre = stop ? justShortOf(flight.centre, stop->centre) : flight.centre + push;
        push = stop ? slidAlong(push * (1 - stop->fraction), stop->normal, earlierNormal) : Vec3(0);
        earlierNormal = stop ? stop->normal : earlierNormal;
    }
}

void watchForArrival(Flight& flight, const Segment& way, double from, double to) {
    FlightState& state = flight.state;
    const bool chases = state.order.errand == Errand::Goal && flight.target;
    if (state.headway.arrived || !state.aim) {
        return;
    }
    const Vec3 goal = chases ? *flight.target : *state.aim;
    // In the frame of a goal that moves.
    const Vec3 goalMove = chases ? flight.targetVelocity * (to - from) : Vec3(0);
    const auto share = firstWithin({way.from, way.to - goalMove}, goal, flight.type.arriveDistance);
    if (!share) {
        return;
    }
    state.headway.arrived = true;
    state.headway.goal = goal;
    if (state.order.errand == Errand::Goal || state.order.errand == Errand::Patrol) {
        const Vec3 point = way.at(*share);
        flight.log(from + (to - from) * *share, ArriveEvent{point},
                   [&] { return whyArrived(flight, point, goal + goalMove * *share); });
    }
}

void slide(Flight& flight, const Airspace& air, double from, double to, const std::function<void(double)>& passed) {
    Vec3 groundVelocity = flight.velocity + flight.current;
    Vec3 earlierNormal{0};
    double time = from;
    for (int bend = 0; time < to; ++bend) {
        const Vec3 move = bend < 4 ? groundVelocity * (to - time) : Vec3(0);
        const auto stop = move == Vec3(0) ? std::nullopt : air.sweep(flight.centre, move);
        const Segment way{flight.centre, stop ? justShortOf(flight.centre, stop->centre) : flight.centre + move};
        const double end = stop ? time + (to - time) * stop->fraction : to;
        watchForArrival(flight, way, time, end);
        flight.centre = way.to;
        if (flight.target) {
            *flight.target += flight.targetVelocity * (end - time);
        }
        if (stop) {
            if (flight.rule == FlightRule::Classic && !isLevel(stop->normal)) {
                groundVelocity = flight.velocity = worldUp * flight.velocity.y;
            }
            groundVelocity = slidAlong(groundVelocity, stop->normal, earlierNormal);
            flight.velocity = slidAlong(flight.velocity, stop->normal, earlierNormal);
            earlierNormal = stop->normal;
        }
        time = end;
        passed(time);
    }
}

} // namespace

void glide(Flight& flight, double until, const std::function<void(double)>& passed) {
    const double from = flight.air.time;
    Airspace air = flight.air;
    air.quarry = nullptr;
    const Vec3 move = (flight.velocity + flight.current) * (until - from);
    const double moverSpeed = air.solids->speedBound(air.bodyAt(flight.centre).bounds().grown(glm::length(move)));
    if (flight.state.think.time == from) {
        // Once a think is often enough for what an edit, a teleport or another body's move has put in its place.
        Airspace solidsOnly = air;
        solidsOnly.crowd = nullptr;
        const auto body = air.bodyOverlap(flight.centre);
        makeRoom(flight, solidsOnly, body ? body->normal * ((air.radius - body->distance) / 2) : Vec3(0));
        makeRoom(flight, solidsOnly, air.solids->pushOut(air.bodyAt(flight.centre), from));
    }
    // No mover goes more than half the flyer's radius in one step, so none can jump it.
    const int steps = static_cast<int>(std::clamp(std::ceil(2 * moverSpeed * (until - from) / air.radius), 1.0, 200.0));
    for (int step = 1; step <= steps; ++step) {
        const double start = air.time;
        air.time = step == steps ? until : from + (until - from) * step / steps;
        if (moverSpeed > 0) {
            Airspace solidsOnly = air;
            solidsOnly.crowd = nullptr;
            makeRoom(flight, solidsOnly, air.solids->pushOut(air.bodyAt(flight.centre), air.time));
        }
        // Half the drag before the move and half after, so that the tick rate hardly matters.
        const double kept = flight.drag > 0 ? std::exp(-flight.drag * (air.time - start) / 2) : 1;
        flight.velocity *= kept;
        slide(flight, air, start, air.time, passed);
        flight.velocity *= kept;
    }
    flight.air.time = until;
}

} // namespace tiltyard
