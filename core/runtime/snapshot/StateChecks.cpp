#include "core/runtime/snapshot/StateChecks.h"

#include "core/melee/CombatAssets.h"
#include "core/model/ConstValueRef.h"
#include "core/model/invariants/Invariants.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::runtime {
namespace {

/// Seconds, about 46 days. Beyond it a double no longer resolves the nanosecond within which times are equal.
constexpr double maxWorldTime = 4e6;

/// Seconds by which a timer may be overdue.
constexpr double maxOverdue = 10;

constexpr double maxBodySpeed = 1e6;
constexpr double maxBodyAngle = 1e9;

bool isWithin(double value, double low, double high) {
    return value >= low && value <= high;
}

bool isTimeOrNever(double t) {
    return isWithin(t, -maxWorldTime, 2 * maxWorldTime) || t == sim::notYet;
}

bool isPlausibleMotion(const Vec3& velocity, double yaw) {
    return glm::length(velocity) <= maxBodySpeed && std::abs(yaw) <= maxBodyAngle;
}

bool isPlausibleClock(const sim::WorldDef& worldDef, const sim::World& world) {
    const sim::TickClock& clock = world.clock;
    return clock.rate == worldDef.settings().tickRate && clock.firstTick >= 0 && clock.firstTick <= world.tick &&
           world.tick < std::int64_t{1} << 50 && clock.firstTime >= 0 && world.time == clock.timeOf(world.tick) &&
           world.time <= maxWorldTime;
}

bool hasConsistentIds(const sim::World& world) {
    const auto slotOf = [&](const sim::Body& body) {
        const bool exists = body.id && body.id.slot < world.idSlots.size();
        return exists && world.idSlots[body.id.slot].generation == body.id.generation ? &world.idSlots[body.id.slot]
                                                                                      : nullptr;
    };
    const auto isListed = [&](const sim::Body& body) {
        return slotOf(body) && slotOf(body)->index == world.indexOf(body);
    };
    const auto isReserved = [&](const sim::Body& arrival) {
        return slotOf(arrival) && !slotOf(arrival)->index &&
               std::ranges::count(world.arrivals, arrival.id, &sim::Body::id) == 1;
    };
    const auto isUsed = [](const sim::World::IdSlot& slot) { return slot.index.has_value(); };
    return std::ranges::all_of(world.bodies, isListed) && std::ranges::all_of(world.arrivals, isReserved) &&
           std::ranges::count_if(world.idSlots, isUsed) == std::ssize(world.bodies);
}

bool hasUniqueNames(const sim::World& world) {
    const auto stays = [&](const sim::Body& body) { return std::ranges::count(world.departures, body.id) == 0; };
    const auto isAlone = [&](const sim::Body& arrival) {
        const auto clashes = [&](const sim::Body& other) {
            return &other != &arrival && other.name == arrival.name && stays(other);
        };
        const sim::Body* present = world.find(arrival.name);
        return !stays(arrival) || (!(present && clashes(*present)) && std::ranges::none_of(world.arrivals, clashes));
    };
    return std::ranges::adjacent_find(world.bodies, std::greater_equal(), &sim::Body::name) == world.bodies.end() &&
           std::ranges::is_sorted(world.despawned) && std::ranges::all_of(world.arrivals, isAlone);
}

bool hasPlausibleKind(const sim::WorldDef& worldDef, const sim::Body& body) {
    const Actor& actor = body.actor();
    const bool hasMoveSet = worldDef.combatAssets().moveSetOf(actor) != nullptr;
    return body.kind == actor.kind && (body.launcher ? !body.spawned : body.name == actor.name) &&
           static_cast<bool>(body.flight) == (body.kind == ActorKind::Flyer) &&
           (hasMoveSet || body.kind != ActorKind::Fighter) &&
           static_cast<bool>(body.fighter) == (hasMoveSet && body.appearedAt != sim::notYet);
}

bool hasPlausibleLife(const sim::Body& body, double now) {
    const auto hasPassed = [&](double t) { return t == sim::notYet || isWithin(t, 0, now + sim::tickTolerance); };
    return hasPassed(body.appearedAt) && hasPassed(body.diedAt) && hasPassed(body.removedAt) &&
           (body.explodesAt == sim::notYet || (body.kind == ActorKind::Projectile && hasPassed(body.explodesAt))) &&
           std::isfinite(body.health);
}

bool hasPlausibleMovement(const sim::Body& body) {
    const auto isPlausiblePoint = [](const Waypoint& point) {
        return isWithin(point.t, 0, maxWorldTime) && isPlausibleMotion(point.velocity, point.yaw);
    };
    const sim::Controls& controls = body.controls;
    return body.radius == body.def->radius && isWithin(body.height, 0, body.def->height) &&
           isPlausibleMotion(body.velocity, body.yaw) &&
           isPlausibleMotion(body.baseVelocity, controls.yaw.value_or(0)) && glm::length(controls.move) <= 1 + 1e-9 &&
           std::abs(controls.rise) <= 1 && glm::length(body.groundContact.normal) <= 2 &&
           isWithin(body.groundContact.strideFraction, 0, 1) && !body.path.points().empty() &&
           std::ranges::all_of(body.path.points(), isPlausiblePoint) &&
           (!body.externalMotion || std::abs(body.externalMotion->target.yaw) <= 180);
}

bool arePlausibleTimers(const std::vector<volumes::PainTimer>& timers, double now) {
    return std::ranges::all_of(timers,
                               [&](const volumes::PainTimer& timer) { return timer.nextAt >= now - maxOverdue; });
}

bool isPlausibleTrack(const melee::AnimTrack& track) {
    return std::abs(track.start) <= maxWorldTime && isWithin(track.fadeIn, 0, maxWorldTime) &&
           isWithin(track.fadeOut, 0, maxWorldTime) && isTimeOrNever(track.releaseAt) &&
           isTimeOrNever(track.frozenAt) && std::abs(track.heading) <= 720 && std::abs(track.phase) <= maxWorldTime &&
           isWithin(track.wait, 0, maxWorldTime) && std::abs(track.autoPitch) <= 180;
}

bool isPlausibleSwing(const std::optional<melee::Swing>& swing) {
    return !swing || (std::abs(swing->start) <= maxWorldTime && isWithin(swing->wait, 0, maxWorldTime) &&
                      std::abs(swing->autoPitch) <= 180);
}

bool isPlausibleFighter(const melee::FighterState& fighter, double now) {
    const melee::ActionState& state = fighter.action;
    const auto [lag, pausedAt, pauseLength] = melee::ActorClock::membersOf(state.clock);
    const auto isGait = [](const melee::AnimTrack& track) {
        return track.animState < melee::AnimState::Hit && isPlausibleTrack(track);
    };
    const auto isPlausibleLoss = [&](const melee::MeterLoss& loss) {
        return isWithin(loss.at, 0, now + 1) && std::isfinite(loss.left);
    };
    const auto isPlausiblePress = [&](const melee::BufferedPress& press) { return isWithin(press.at, -1, now + 1); };
    const auto isPlausibleHit = [&](const melee::HitRecord& hit) { return isWithin(hit.at, -1, now + 1); };
    return isWithin(lag, 0, now + 1) && isWithin(pausedAt, 0, now + 1) && isWithin(pauseLength, 0, maxWorldTime) &&
           state.updatedAt <= now + 1 && state.stunnedUntil <= 2 * maxWorldTime && fighter.movedUntil <= now + 1 &&
           isPlausibleSwing(state.swing) && isPlausibleSwing(state.blockedSwing) && !state.locomotion.empty() &&
           state.locomotion.back().releaseAt == melee::never && std::ranges::all_of(state.locomotion, isGait) &&
           std::ranges::all_of(state.actions, isPlausibleTrack) &&
           std::ranges::all_of(state.meterLosses, isPlausibleLoss) &&
           std::ranges::all_of(state.presses, isPlausiblePress) && isWithin(fighter.swingRecord.hits, 0, 1e9) &&
           std::ranges::all_of(fighter.swingRecord.hitRecords, isPlausibleHit);
}

bool isPlausiblePose(const melee::SuppliedPose& pose) {
    const auto isPlausibleTarget = [](const melee::JointTarget& target) { return isPlausibleJoint(target.transform); };
    const auto moves = [](const melee::SuppliedJoint& joint) {
        return isPlausibleJoint(joint.from) && isPlausibleJoint(joint.to);
    };
    return (pose.joints.empty() || isWithin(pose.to - pose.from, sim::tickTolerance, maxWorldTime)) &&
           std::ranges::all_of(pose.targets, isPlausibleTarget) && std::ranges::all_of(pose.joints, moves);
}

/// Whoever follows a route reads the point that it makes for, and the one before.
template <class Point>
bool isOnRoute(const std::vector<Point>& route, std::size_t next) {
    return route.empty() || (next >= 1 && next < route.size());
}

bool isPlausibleFlight(const sim::Body& body, double now) {
    const flight::FlightState& state = *body.flight;
    const std::vector<Vec3>& patrol = state.order.route;
    const flight::Detour& detour = state.detour;
    const auto hasPlausibleSpeed = [](const flight::RoutePoint& point) { return point.speed >= 0; };
    const bool thinks = body.alive() && state.lastThink.time >= 0;
    return (state.patrolIndex < patrol.size() ||
            (state.patrolIndex == 0 && state.order.mode != flight::FlightMode::Patrol)) &&
           isOnRoute(detour.route, detour.next) && isOnRoute(state.route.points, state.route.next) &&
           std::ranges::all_of(state.route.points, hasPlausibleSpeed) && isWithin(detour.side, -1, 1) &&
           isWithin(detour.thinksLeft, -1e9, 1e9) && (!thinks || state.nextThinkAt >= now - maxOverdue) &&
           isPlausibleMotion(state.ownVelocity, state.yawLag) && std::abs(detour.angle) <= maxBodyAngle &&
           std::isfinite(state.pitch + state.bank);
}

bool isPlausibleRoute(const sim::RouteState& route) {
    return isOnRoute(route.corners, route.next) && !(route.complete && route.corners.empty()) &&
           isTimeOrNever(route.nextSteerAt) && isWithin(route.retries, 0, 1e9) && std::abs(route.passingSide) <= 1;
}

bool isPlausibleBot(const sim::BotState& bot) {
    return isTimeOrNever(bot.nextThinkAt) && (!bot.defence || isTimeOrNever(bot.defence->at));
}

std::string_view firstImpossiblePartOf(const sim::WorldDef& worldDef, const sim::Body& body, double now) {
    return !hasPlausibleKind(worldDef, body)                                   ? "kind of actor"
           : !hasPlausibleLife(body, now)                                      ? "life of an actor"
           : !hasPlausibleMovement(body)                                       ? "movement"
           : body.present() && !arePlausibleTimers(body.volumeState.pain, now) ? "timer"
           : body.fighter && !isPlausibleFighter(*body.fighter, now)           ? "action"
           : body.suppliedPose && !isPlausiblePose(*body.suppliedPose)         ? "pose"
           : body.flight && !isPlausibleFlight(body, now)                      ? "flight"
           : body.route && !isPlausibleRoute(*body.route)                      ? "route"
           : body.bot && !isPlausibleBot(*body.bot)                            ? "plan of a bot"
                                                                               : "";
}

/// Checking every field of a step is slow, so one that only holds controls has just those checked.
bool isPlausibleInput(const sim::LiveInput& input) {
    const ScriptStep& step = input.step;
    const Vec2* stick = step.move ? std::get_if<Vec2>(&*step.move) : nullptr;
    const bool plain = !step.goal && !step.flee && step.patrol.empty() && !step.impulse && !step.teleport &&
                       (!stick || glm::length(*stick) <= 2) && std::abs(step.rise.value_or(0)) <= 1 &&
                       std::abs(step.yaw.value_or(0)) <= 180;
    return plain || valuesOutOfRange(ConstValueRef(step)).empty();
}

} // namespace

bool isPlausible(const Actor& spawned) {
    // A world may run for longer than a scenario can.
    Actor atStart = spawned;
    atStart.appearAt = isWithin(spawned.appearAt, 0, maxWorldTime) ? 0 : spawned.appearAt;
    return valuesOutOfRange(ConstValueRef(atStart)).empty();
}

bool isPlausible(const sim::GameEffect& effect) {
    constexpr double maxAmount = 1e12;
    constexpr double maxImpulse = 1e4;
    constexpr double maxSeconds = 3600;
    return std::abs(effect.damage) <= maxAmount && std::abs(effect.meterChange) <= maxAmount &&
           glm::length(effect.impulse) <= maxImpulse && isWithin(effect.stun, 0, maxSeconds) &&
           isWithin(effect.hitStop, 0, maxSeconds);
}

bool isPlausibleJoint(const Transform& transform) {
    constexpr double maxReach = 1000;
    return glm::length(transform.position) <= maxReach && std::abs(glm::length(transform.rotation) - 1) < 1e-9;
}

std::string_view firstImpossiblePart(const sim::WorldDef& worldDef, const RunningState& state) {
    const sim::World& world = state.world;
    for (const std::vector<sim::Body>* bodies : {&world.bodies, &world.arrivals}) {
        for (const sim::Body& body : *bodies) {
            if (const std::string_view part = firstImpossiblePartOf(worldDef, body, world.time); !part.empty()) {
                return part;
            }
        }
    }
    const auto awaitsSpawning = [](const sim::Body& body) { return body.spawned && body.appearedAt == sim::notYet; };
    const auto isPlausibleEffect = [](const sim::GameEffect& effect) { return isPlausible(effect); };
    const auto isPlausibleEvent = [](const Event& event) {
        return isWithin(event.t, 0, maxWorldTime) && event.kind() != EventKind::State;
    };
    const auto [heldEvents] = EventSorter::membersOf(state.sorter);
    return !isPlausibleClock(worldDef, world)                       ? "time"
           : !hasConsistentIds(world)                               ? "id"
           : !hasUniqueNames(world)                                 ? "name"
           : !std::ranges::all_of(world.arrivals, awaitsSpawning)   ? "spawn"
           : !arePlausibleTimers(world.painTimers, world.time)      ? "timer"
           : !std::ranges::all_of(world.effects, isPlausibleEffect) ? "effect"
           : !std::ranges::all_of(state.inputs, isPlausibleInput)   ? "input"
           : !std::ranges::all_of(heldEvents, isPlausibleEvent)     ? "event"
                                                                    : "";
}

} // namespace tiltyard::runtime
