#include "core/sim/Blasts.h"

#include "core/model/Defaults.h"
#include "core/solids/SolidSet.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

void logBlast(const Tick& tick, const Blast& blast, const std::string& source) {
    Reason reason;
    if (tick.withReasons) {
        reason.sentence =
            say(TY_TEXT("Simulation", "A blast of %1 m/s and %2 damage at its middle, fading to nothing at %3 m."),
                blast.speed, blast.damage, blast.radius);
        reason.debugShapes.push_back({DebugShape::Role::Subject, blast.position, blast.position, blast.radius, {}});
    }
    tick.events.push_back({blast.at, source, BlastEvent{blast.position, blast.radius}, std::move(reason)});
}

/// Damages a body at `position`, and returns the impulse for it.
Vec3 applyBlast(const Tick& tick, const Blast& blast, Body& body, const Vec3& position) {
    const Capsule capsule = uprightCapsule(position, body.radius, body.height);
    const Vec3 nearest = closestPoint(capsule.axis, blast.position);
    const double distance = std::max(0.0, glm::distance(nearest, blast.position) - body.radius);
    if (distance >= blast.radius) {
        return Vec3(0);
    }
    // The ray starts slightly off the centre, so that the floor under a blast does not block it.
    const Vec3 away = normalisedOr(capsule.centre() - blast.position, worldUp);
    if (distance > 0 && tick.worldDef.solids().blocks({blast.position + away * 0.02, capsule.centre()}, blast.at)) {
        return Vec3(0);
    }
    const double strength = 1 - distance / blast.radius;
    if (blast.damage > 0 && isPawn(body.kind) && body.alive()) {
        body.health -= blast.damage * strength;
        Reason reason;
        if (tick.withReasons && body.health <= 0) {
            reason.sentence = say(TY_TEXT("Simulation", "Killed by a blast %1 m away, which did %2 damage."), distance,
                                  Number{blast.damage * strength, 1});
            reason.debugShapes.push_back({DebugShape::Role::Measure, blast.position, nearest, 0, {}});
        }
        killIfNoHealth(tick, body, blast.at, Cause::Blast, std::move(reason));
    }
    return body.kind == ActorKind::Projectile || body.kind == ActorKind::Emitter ? Vec3(0)
                                                                                 : away * blast.speed * strength;
}

} // namespace

std::optional<Blast> blastOf(const Body& projectile, double t) {
    const Actor& actor = projectile.actor();
    if (actor.blastDamage <= 0 && actor.blastSpeed <= 0) {
        return std::nullopt;
    }
    return Blast{t, projectile.centre(), actor.blastRadius, actor.blastSpeed, actor.blastDamage};
}

void triggerScenarioBlasts(const Tick& tick) {
    std::vector<Blast> due;
    std::ranges::copy_if(tick.worldDef.scenario().blasts, std::back_inserter(due),
                         [&](const Blast& blast) { return tick.contains(blast.at); });
    std::ranges::stable_sort(due, {}, &Blast::at);
    for (Blast& blast : due) {
        blast.at = tick.snapToStart(blast.at);
        logBlast(tick, blast, {});
        for (Body& body : tick.world.bodies) {
            if (!body.presentAt(blast.at)) {
                continue;
            }
            const double ahead = blast.at - std::max(tick.from, body.appearedAt);
            const Vec3 change = applyBlast(tick, blast, body, body.position + body.velocity * ahead);
            if (change != Vec3(0)) {
                body.steps.insert(std::ranges::upper_bound(body.steps, blast.at, {}, &ScriptStep::at),
                                  {.at = blast.at, .impulse = change});
            }
        }
    }
}

void triggerBlastAfterMove(const Tick& tick, const Blast& blast, const std::string& source) {
    logBlast(tick, blast, source);
    for (Body& body : tick.world.bodies) {
        if (body.presentAt(blast.at)) {
            applyImpulse(body, applyBlast(tick, blast, body, body.path.at(blast.at).position));
        }
    }
}

} // namespace tiltyard::sim
