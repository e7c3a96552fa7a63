#include "core/flight/FlightContext.h"
#include "core/flight/FlightReasons.h"
#include "core/geometry/Elementary.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {
namespace {

/// `v` clipped to a face or, if that leads into the previous face, to the crease between the two.
Vec3 clipVelocity(const Vec3& v, const Vec3& normal, const Vec3& previousNormal) {
    const Vec3 slid = v - normal * std::min(glm::dot(v, normal), 0.0);
    if (glm::dot(slid, previousNormal) >= -1e-12) {
        return slid;
    }
    const Vec3 crease = normalisedOr(glm::cross(normal, previousNormal), Vec3(0));
    return crease * glm::dot(v, crease);
}

/// Moves the flyer by `push` to resolve an overlap, sliding along anything else that it hits.
void depenetrate(FlightContext& flight, const Airspace& air, Vec3 push) {
    Vec3 previousNormal{0};
    for (int iteration = 0; iteration < 3 && push != Vec3(0); ++iteration) {
        const auto hit = air.sweep(flight.centre, push);
        flight.centre = hit ? stopShortOf(flight.centre, hit->centre) : flight.centre + push;
        push = hit ? clipVelocity(push * (1 - hit->fraction), hit->normal, previousNormal) : Vec3(0);
        previousNormal = hit ? hit->normal : previousNormal;
    }
}

void checkArrival(FlightContext& flight, const Segment& path, double from, double to) {
    FlightState& state = flight.state;
    const bool chases = state.order.mode == FlightMode::Goal && flight.target;
    if (state.progress.arrived || !state.destination) {
        return;
    }
    const Vec3 goal = chases ? *flight.target : *state.destination;
    // In the frame of a goal that moves.
    const Vec3 goalMove = chases ? flight.targetVelocity * (to - from) : Vec3(0);
    const auto fraction = intersectSphere({path.from, path.to - goalMove}, goal, flight.type.arriveDistance);
    if (!fraction) {
        return;
    }
    state.progress.arrived = true;
    state.progress.goal = goal;
    if (state.order.mode == FlightMode::Goal || state.order.mode == FlightMode::Patrol) {
        const Vec3 point = path.at(*fraction);
        flight.log(from + (to - from) * *fraction, ArriveEvent{point},
                   [&] { return explainArrival(flight, point, goal + goalMove * *fraction); });
    }
}

double moverSpeedNear(const FlightContext& flight, double until) {
    const Airspace& air = flight.air;
    if (!air.solids->hasMovers()) {
        return 0;
    }
    const Vec3 move = (flight.velocity + flight.current) * (until - air.time);
    return air.solids->speedBound(air.bodyAt(flight.centre).bounds().grown(glm::length(move)));
}

void slide(FlightContext& flight, const Airspace& air, double from, double to,
           const std::function<void(double)>& onWaypoint) {
    Vec3 groundVelocity = flight.velocity + flight.current;
    Vec3 previousNormal{0};
    double time = from;
    for (int iteration = 0; time < to; ++iteration) {
        const Vec3 move = iteration < 4 ? groundVelocity * (to - time) : Vec3(0);
        const auto hit = move == Vec3(0) ? std::nullopt : air.sweep(flight.centre, move);
        const Segment path{flight.centre, hit ? stopShortOf(flight.centre, hit->centre) : flight.centre + move};
        const double end = hit ? time + (to - time) * hit->fraction : to;
        checkArrival(flight, path, time, end);
        flight.centre = path.to;
        if (flight.target) {
            *flight.target += flight.targetVelocity * (end - time);
        }
        if (hit) {
            if (flight.rule == FlightRule::Classic && !isFloorOrCeiling(hit->normal)) {
                groundVelocity = flight.velocity = worldUp * flight.velocity.y;
            }
            groundVelocity = clipVelocity(groundVelocity, hit->normal, previousNormal);
            flight.velocity = clipVelocity(flight.velocity, hit->normal, previousNormal);
            previousNormal = hit->normal;
        }
        time = end;
        onWaypoint(time);
    }
}

} // namespace

void moveFlyer(FlightContext& flight, double until, const std::function<void(double)>& onWaypoint) {
    const double from = flight.air.time;
    Airspace air = flight.air;
    air.chaseTarget = nullptr;
    const double moverSpeed = moverSpeedNear(flight, until);
    if (flight.state.lastThink.time == from) {
        // Overlaps caused by an edit, a teleport or another body's move need resolving only once a think.
        Airspace solidsOnly = air;
        solidsOnly.crowd = nullptr;
        const auto body = air.bodyPenetration(flight.centre);
        depenetrate(flight, solidsOnly, body ? body->normal * ((air.radius - body->distance) / 2) : Vec3(0));
        depenetrate(flight, solidsOnly, air.solids->depenetrate(air.bodyAt(flight.centre), from));
    }
    // No mover goes more than half the flyer's radius in one step, so none can tunnel through it.
    const int steps =
        moverSpeed == 0
            ? 1
            : static_cast<int>(std::clamp(std::ceil(2 * moverSpeed * (until - from) / air.radius), 1.0, 4000.0));
    for (int step = 1; step <= steps; ++step) {
        const double start = air.time;
        air.time = step == steps ? until : from + (until - from) * step / steps;
        if (moverSpeed > 0) {
            Airspace solidsOnly = air;
            solidsOnly.crowd = nullptr;
            depenetrate(flight, solidsOnly, air.solids->depenetrate(air.bodyAt(flight.centre), air.time));
        }
        // Half the drag before the move and half after, so that the tick rate hardly matters.
        const double dragFactor = flight.drag > 0 ? elementary::exp(-flight.drag * (air.time - start) / 2) : 1;
        flight.velocity *= dragFactor;
        slide(flight, air, start, air.time, onWaypoint);
        flight.velocity *= dragFactor;
    }
    flight.air.time = until;
}

} // namespace tiltyard::flight
