#include "core/sim/FlightSystem.h"

#include "core/flight/FlightContext.h"
#include "core/geometry/Elementary.h"
#include "core/sim/Tick.h"
#include "core/sim/motion/Borders.h"
#include "core/sim/motion/Motion.h"
#include "core/volumes/VolumeSet.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

bool isFlying(const Body& body) {
    return body.flies();
}

bool blocksFlyers(const Body& body) {
    return body.alive() && (body.kind == ActorKind::Flyer || body.kind == ActorKind::Fighter ||
                            body.kind == ActorKind::Dummy || body.kind == ActorKind::Prop);
}

Vec3 blockedWayOf(const Body& flyer) {
    const flight::ActiveRoute& route = flyer.flight->route;
    return route.precise && !route.points.empty() && flyer.flight->lastThink.blockedAt
               ? normalisedOr(route.points[route.next].position - flyer.centre(), Vec3(0))
               : Vec3(0);
}

flight::Crowd crowdOf(const Tick& tick) {
    std::vector<flight::Neighbour> bodies;
    bodies.reserve(tick.world.bodies.size());
    for (const Body& body : tick.world.bodies) {
        if (blocksFlyers(body)) {
            const bool flies = body.flies();
            const Vec3 feet = flies ? body.position : body.path.at(tick.from).position;
            bodies.push_back({body.name, uprightCapsule(feet, body.radius, body.height), body.velocity, flies,
                              flies ? blockedWayOf(body) : Vec3(0)});
        }
    }
    return flight::Crowd(std::move(bodies));
}

flight::FlightOrder orderOf(const Controls& controls) {
    if (controls.goal) {
        return {flight::FlightMode::Goal, *controls.goal};
    }
    if (controls.flee) {
        return {flight::FlightMode::Flee, *controls.flee};
    }
    if (!controls.patrol.empty()) {
        return {flight::FlightMode::Patrol, {}, controls.patrol};
    }
    return {controls.wander ? flight::FlightMode::Wander : flight::FlightMode::Hover};
}

Vec3 currentOf(const volumes::PlacedVolume* winner) {
    return winner ? winner->volume->current : Vec3(0);
}

double dragOf(const volumes::PlacedVolume* winner) {
    return winner && winner->volume->water ? winner->physics.fluidFriction : 0;
}

/// Updates one flyer for one tick.
class FlyerTick {
public:
    FlyerTick(const Tick& tick, const flight::Crowd& crowd, const flight::Neighbour& self, Body& body)
        : tick_(tick), body_(body), state_(*body.flight),
          flight_{
              body.def->flyerType,
              tick.worldDef.settings().flightRule,
              *body.flight,
              {&tick.worldDef.solids(), &crowd, std::max(tick.from, body.appearedAt), body.radius, body.height, &self},
              body.name},
          syncedAt_(flight_.air.time) {
        flight_.planner = &tick.worldDef.flightPlanner();
        flight_.health = body.actor().destroyedByPain ? 0 : body.health;
        flight_.events = &tick.events;
        flight_.withReasons = tick.withReasons;
    }

    void run() {
        if (state_.lastThink.time < 0) {
            state_.random = Random(static_cast<std::uint64_t>(tick_.worldDef.scenario().seed), body_.name);
            state_.nextThinkAt = now();
        }
        // An edit may have shortened the interval.
        state_.nextThinkAt = std::min(state_.nextThinkAt, now() + flight_.type.thinkInterval);
        readBody();
        const std::function<void(double)> onWaypoint = [this](double time) { writeBody(time); };
        std::size_t nextStep = 0;
        for (;;) {
            for (; nextStep < body_.steps.size() &&
                   (body_.steps[nextStep].at <= now() + thinkEpsilon || now() >= tick_.to);
                 ++nextStep) {
                applyFlyerStep(body_.steps[nextStep]);
            }
            if (now() >= tick_.to) {
                break;
            }
            if (state_.nextThinkAt <= now() + thinkEpsilon) {
                thinkNow();
            }
            const double next =
                std::min(state_.nextThinkAt, nextStep < body_.steps.size() ? body_.steps[nextStep].at : tick_.to);
            flyUntil(next < tick_.to - thinkEpsilon ? next : tick_.to, onWaypoint);
            body_.velocity = state_.ownVelocity = flight_.velocity;
        }
    }

private:
    /// Seconds. Sums of intervals drift by far less, so a think falls on the same side of a step at any tick rate.
    static constexpr double thinkEpsilon = 1e-9;

    static constexpr int maxCrossings = 12; ///< In one slice.

    double now() const { return flight_.air.time; }

    void readBody() {
        flight_.centre = body_.centre();
        flight_.velocity = body_.velocity;
        flight_.heading = body_.yaw + state_.yawLag;
        state_.progress.recovering = state_.progress.recovering || body_.velocity != state_.ownVelocity;
        findTarget();
        readMedium();
    }

    Bounds reachUntil(double until) const { return Bounds::around(flight_.centre, Vec3(distanceUntil(until))); }

    double distanceUntil(double until) const { return glm::length(flight_.velocity) * (until - now()); }

    void readMedium() {
        if (flight_.rule != FlightRule::Classic) {
            const volumes::Surroundings around =
                tick_.worldDef.volumes().surroundingsOf(flight_.centre, distanceUntil(tick_.to), now());
            winner_ = around.winner;
            searched_ = reachUntil(tick_.to);
            foundFluid_ = around.nearFluid;
            flight_.current = currentOf(winner_);
            flight_.drag = dragOf(winner_);
        }
    }

    /// Whether a current or water is within reach.
    bool mayMeetFluid(double until) const {
        if (flight_.rule == FlightRule::Classic) {
            return false;
        }
        // The last search has the answer, unless the flyer has moved or thought since.
        return reachUntil(until) == searched_
                   ? foundFluid_
                   : tick_.worldDef.volumes().surroundingsOf(flight_.centre, distanceUntil(until), now()).nearFluid;
    }

    void flyUntil(double until, const std::function<void(double)>& onWaypoint) {
        if (!mayMeetFluid(until)) {
            flight::moveFlyer(flight_, until, onWaypoint);
            return;
        }
        while (now() < until) {
            const double end = sliceEnd(now(), until);
            for (int count = 1; now() < end; ++count) {
                const double crossing = holdAtBorders(end);
                flight::moveFlyer(flight_, count < maxCrossings ? crossing : end, onWaypoint);
                if (now() < tick_.to) {
                    readMedium();
                }
            }
        }
    }

    /// Weakens the current for one move where it would carry the flyer over a border that it would cross back at once.
    /// Returns the time just past the first border that it does cross, or `until`.
    double holdAtBorders(double until) {
        const volumes::VolumeSet& volumes = tick_.worldDef.volumes();
        const double duration = until - now();
        const Vec3 velocity = flight_.velocity * elementary::exp(-flight_.drag * duration / 2);
        // Sliding never lengthens a move.
        if (volumes.surelyWinsThroughout(winner_, flight_.centre, glm::length(velocity + flight_.current) * duration)) {
            return until;
        }
        const auto moveIn = [&](const Vec3& current) { return slidMove((velocity + current) * duration, until); };
        for (int push = 0; push < 4; ++push) {
            const MotionSegment segment{duration, moveIn(flight_.current)};
            const auto change = findWinnerChange(volumes, flight_.centre, winner_, segment, now());
            if (!change) {
                break;
            }
            const auto border = holdingBorder(volumes, winner_, *change, flight_.centre, segment, now());
            const Vec3 beyond = currentOf(change->winner);
            const double back = border ? -border->outwardPart(moveIn(beyond), duration) : 0;
            if (back <= 0) {
                const double crossing = now() + durationUntil(*change, segment);
                return crossing > now() ? std::min(crossing, until) : until;
            }
            const double out = std::max(0.0, border->outwardPart(segment.move, duration));
            flight_.current +=
                (beyond - flight_.current) * std::min(1.0, border->overshoot(segment, change->fraction) / (out + back));
        }
        return until;
    }

    /// A move of the flyer, turned along the first thing that it hits.
    Vec3 slidMove(const Vec3& move, double t) const {
        flight::Airspace air = flight_.air;
        air.time = t;
        const auto hit = move == Vec3(0) ? std::nullopt : air.sweep(flight_.centre, move);
        return hit ? move - hit->normal * (glm::dot(move, hit->normal) * (1 - hit->fraction)) : move;
    }

    void findTarget() {
        flight_.target.reset();
        flight_.targetVelocity = Vec3(0);
        flight_.air.chaseTarget = nullptr;
        if (const auto* point = std::get_if<Vec3>(&state_.order.target)) {
            flight_.target = *point;
            return;
        }
        const std::string& name = std::get<std::string>(state_.order.target);
        const bool chases = state_.order.mode == flight::FlightMode::Goal;
        if (const flight::Neighbour* found = flight_.air.crowd->find(name)) {
            flight_.target = found->capsule.centre() + found->velocity * (now() - tick_.from);
            flight_.targetVelocity = chases ? found->velocity : Vec3(0);
            flight_.air.chaseTarget = chases ? found : nullptr;
        } else if (const Body* other = tick_.world.find(name); other && other->presentAt(now())) {
            flight_.target = other->centreAt(tick_.from);
            flight_.targetVelocity = chases ? other->velocity : Vec3(0);
        }
    }

    void applyFlyerStep(const ScriptStep& step) {
        applyStep(body_, step);
        if (step.yaw) {
            body_.yaw = *step.yaw;
            state_.yawLag = 0;
            body_.addWaypoint(now(), true);
        }
        if (step.teleport) {
            flight::clearDestination(state_);
        }
        flight::setOrder(state_, orderOf(body_.controls));
        readBody();
    }

    void thinkNow() {
        flight::setOrder(state_, orderOf(body_.controls));
        findTarget();
        if (tick_.withReasons) {
            flight_.typeIndex = tick_.worldDef.project().flyers.indexOf(body_.actor().flyer);
        }
        flight::think(flight_);
        state_.yawLag = wrapDegrees(flight_.heading - body_.yaw);
        if (flight_.velocity != body_.velocity) {
            body_.velocity = flight_.velocity;
            body_.addWaypoint(now());
        }
    }

    /// Copies the flight's position to the body, and smooths its yaw, pitch and bank between thinks.
    void writeBody(double time) {
        const double seconds = time - std::exchange(syncedAt_, time);
        const double ease = seconds / (seconds + 0.15);
        const double maxAngle = std::max(flight_.type.turnRate, 6 * std::abs(state_.yawLag)) * seconds;
        const double angle = std::clamp(state_.yawLag, -std::min(maxAngle, 90.0), std::min(maxAngle, 90.0));
        state_.yawLag -= angle;
        const double referenceSpeed = std::max(flight_.type.speedLimit, 0.1);
        const double targetBank =
            seconds > 0 ? angle / seconds * (glm::length(flight_.velocity) / referenceSpeed + 0.2) / 3 : 0;
        state_.bank += (std::clamp(targetBank, -45.0, 45.0) - state_.bank) * ease;
        state_.pitch += (std::clamp(60 * flight_.velocity.y / referenceSpeed, -45.0, 45.0) - state_.pitch) * ease;
        body_.yaw += angle;
        body_.yaw = std::abs(body_.yaw) > 180 ? wrapDegrees(body_.yaw) : body_.yaw;
        body_.position = flight_.centre - worldUp * (body_.height / 2);
        body_.velocity = flight_.velocity;
        body_.addWaypoint(time);
    }

    const Tick& tick_;
    Body& body_;
    flight::FlightState& state_;
    flight::FlightContext flight_;
    double syncedAt_;
    const volumes::PlacedVolume* winner_ = nullptr; ///< At its centre.
    Bounds searched_;                               ///< For fluids, when the winner was found.
    bool foundFluid_ = false;
};

} // namespace

void updateFlyers(const Tick& tick) {
    std::vector<Body>& bodies = tick.world.bodies;
    if (std::none_of(bodies.begin(), bodies.end(), isFlying)) {
        return;
    }
    const flight::Crowd crowd = crowdOf(tick);
    auto self = crowd.bodies().begin();
    for (Body& body : bodies) {
        if (isFlying(body)) {
            FlyerTick(tick, crowd, *self, body).run();
        }
        self += blocksFlyers(body) ? 1 : 0;
    }
}

} // namespace tiltyard::sim
