#include "core/sim/Flying.h"

#include "core/flight/Flight.h"
#include "core/sim/Tick.h"
#include "core/volumes/VolumeSet.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

bool isFlying(const Body& body) {
    return body.kind == ActorKind::Flyer && body.alive();
}

bool blocksFlyers(const Body& body) {
    return body.alive() && (body.kind == ActorKind::Flyer || body.kind == ActorKind::Fighter ||
                            body.kind == ActorKind::Dummy || body.kind == ActorKind::Prop);
}

Crowd crowdOf(const Tick& tick) {
    std::vector<Neighbour> bodies;
    bodies.reserve(tick.world.bodies.size());
    for (const Body& body : tick.world.bodies) {
        if (blocksFlyers(body)) {
            const bool flies = body.kind == ActorKind::Flyer;
            const Vec3 feet = flies ? body.position : body.path.at(tick.from).position;
            bodies.push_back({body.name, uprightCapsule(feet, body.radius, body.height), body.velocity, flies});
        }
    }
    return Crowd(std::move(bodies));
}

FlightOrder orderOf(const Controls& controls) {
    if (controls.goal) {
        return {Errand::Goal, *controls.goal};
    }
    if (controls.flee) {
        return {Errand::Flee, *controls.flee};
    }
    if (!controls.patrol.empty()) {
        return {Errand::Patrol, {}, controls.patrol};
    }
    return {controls.wander ? Errand::Wander : Errand::Hover};
}

/// One flyer's way through a tick.
class FlyerTick {
public:
    FlyerTick(const Tick& tick, const Crowd& crowd, const Neighbour& self, Body& body)
        : tick_(tick), body_(body), state_(body.flight),
          flight_{body.role->flyerType,
                  tick.stage.settings().flightRule,
                  body.flight,
                  {&tick.stage.solids(), &crowd, std::max(tick.from, body.appearedAt), body.radius, body.height, &self},
                  body.name},
          shownAt_(flight_.air.time) {
        flight_.events = &tick.events;
        flight_.explains = tick.explains;
    }

    void run() {
        if (state_.think.time < 0) {
            state_.random = Random(static_cast<std::uint64_t>(tick_.stage.scenario().seed), body_.name);
            state_.nextThink = now();
        }
        // An edit may have shortened the interval.
        state_.nextThink = std::min(state_.nextThink, now() + flight_.type.thinkInterval);
        readBody();
        const std::function<void(double)> passed = [this](double time) { showAt(time); };
        std::size_t taken = 0;
        for (;;) {
            for (; taken < body_.steps.size() && (body_.steps[taken].at <= now() + sameInstant || now() >= tick_.to);
                 ++taken) {
                take(body_.steps[taken]);
            }
            if (now() >= tick_.to) {
                break;
            }
            if (state_.nextThink <= now() + sameInstant) {
                thinkNow();
            }
            const double next =
                std::min(state_.nextThink, taken < body_.steps.size() ? body_.steps[taken].at : tick_.to);
            glide(flight_, next < tick_.to - sameInstant ? next : tick_.to, passed);
            body_.velocity = state_.ownVelocity = flight_.velocity;
        }
    }

private:
    /// Seconds. Sums of intervals drift by far less, so a think falls on the same side of a step at any tick rate.
    static constexpr double sameInstant = 1e-9;

    double now() const { return flight_.air.time; }

    void readBody() {
        flight_.centre = body_.centre();
        flight_.velocity = body_.velocity;
        flight_.heading = body_.yaw + state_.yawLag;
        state_.headway.recovering = state_.headway.recovering || body_.velocity != state_.ownVelocity;
        findTarget();
        if (flight_.rule == FlightRule::LookAhead) {
            const PlacedVolume* winner = tick_.stage.volumes().winnerAt(flight_.centre, now());
            flight_.current = winner ? winner->volume->current : Vec3(0);
            flight_.drag = winner && winner->volume->water ? winner->physics.fluidFriction : 0;
        }
    }

    void findTarget() {
        flight_.target.reset();
        flight_.targetVelocity = Vec3(0);
        flight_.air.quarry = nullptr;
        if (const auto* point = std::get_if<Vec3>(&state_.order.target)) {
            flight_.target = *point;
            return;
        }
        const std::string& name = std::get<std::string>(state_.order.target);
        const std::vector<Neighbour>& bodies = flight_.air.crowd->bodies();
        const auto found = std::lower_bound(bodies.begin(), bodies.end(), name,
                                            [](const Neighbour& a, const std::string& b) { return a.name < b; });
        const bool chases = state_.order.errand == Errand::Goal;
        if (found != bodies.end() && found->name == name) {
            flight_.target = found->capsule.centre() + found->velocity * (now() - tick_.from);
            flight_.targetVelocity = chases ? found->velocity : Vec3(0);
            flight_.air.quarry = chases ? &*found : nullptr;
        } else if (const Body* other = tick_.world.find(name); other && other->presentAt(now())) {
            flight_.target = other->centreAt(tick_.from);
            flight_.targetVelocity = chases ? other->velocity : Vec3(0);
        }
    }

    void take(const ScriptStep& step) {
        applyStep(body_, step);
        if (step.yaw) {
            body_.yaw = *step.yaw;
            state_.yawLag = 0;
            body_.markPath(now(), true);
        }
        if (step.teleport) {
            dropAim(state_);
        }
        giveOrder(state_, orderOf(body_.controls));
        readBody();
    }

    void thinkNow() {
        giveOrder(state_, orderOf(body_.controls));
        findTarget();
        if (tick_.explains) {
            flight_.typeIndex = tick_.stage.project().flyers.indexOf(body_.actor().flyer);
        }
        think(flight_);
        state_.yawLag = wrapDegrees(flight_.heading - body_.yaw);
        if (flight_.velocity != body_.velocity) {
            body_.velocity = flight_.velocity;
            body_.markPath(now());
        }
    }

    /// Brings the body to where the flight has got, turning and leaning smoothly though thinks are abrupt.
    void showAt(double time) {
        const double seconds = time - std::exchange(shownAt_, time);
        const double ease = seconds / (seconds + 0.15);
        const double most = std::max(flight_.type.turnRate, 6 * std::abs(state_.yawLag)) * seconds;
        const double turn = std::clamp(state_.yawLag, -std::min(most, 90.0), std::min(most, 90.0));
        state_.yawLag -= turn;
        const double pace = std::max(flight_.type.speedLimit, 0.1);
        const double lean = seconds > 0 ? turn / seconds * (glm::length(flight_.velocity) / pace + 0.2) / 3 : 0;
        state_.bank += (std::clamp(lean, -45.0, 45.0) - state_.bank) * ease;
        state_.pitch += (std::clamp(60 * flight_.velocity.y / pace, -45.0, 45.0) - state_.pitch) * ease;
        body_.yaw += turn;
        body_.yaw = std::abs(body_.yaw) > 180 ? wrapDegrees(body_.yaw) : body_.yaw;
        body_.position = flight_.centre - worldUp * (body_.height / 2);
        body_.velocity = flight_.velocity;
        body_.markPath(time);
    }

    const Tick& tick_;
    Body& body_;
    FlightState& state_;
    Flight flight_;
    double shownAt_;
};

} // namespace

void flyAll(const Tick& tick) {
    std::vector<Body>& bodies = tick.world.bodies;
    if (std::none_of(bodies.begin(), bodies.end(), isFlying)) {
        return;
    }
    const Crowd crowd = crowdOf(tick);
    auto self = crowd.bodies().begin();
    for (Body& body : bodies) {
        if (isFlying(body)) {
            FlyerTick(tick, crowd, *self, body).run();
        }
        self += blocksFlyers(body) ? 1 : 0;
    }
}

} // namespace tiltyard
