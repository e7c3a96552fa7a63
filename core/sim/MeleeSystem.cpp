#include "core/sim/MeleeSystem.h"

#include "core/melee/MeleeSolver.h"
#include "core/melee/SwingLog.h"
#include "core/melee/reasons/SwingReasons.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/WorldDef.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

melee::Combatant liveCombatantOf(const Tick& tick, const Body& body) {
    melee::Combatant combatant = combatantOf(body);
    combatant.timeline = tick.timelineOf(body);
    return combatant;
}

melee::MeleeTick meleeTickOf(const Tick& tick, std::span<const melee::Combatant> combatants) {
    return {tick.worldDef.combatAssets(),
            tick.worldDef.solids(),
            combatants,
            tick.from,
            tick.to,
            tick.withReasons,
            tick.events};
}

void handleProjectileTouch(const Tick& tick, Body& projectile, const Body& striker, double t) {
    if (!projectile.presentAt(t)) {
        return;
    }
    if (projectile.actor().onTouch == TouchResponse::Explode) {
        explode(tick, projectile, t);
    } else if (projectile.actor().onTouch == TouchResponse::Deflect) {
        // An approaching projectile is reversed. Any other flies straight away from the fighter.
        const Vec3 velocity = projectile.path.at(t).velocity;
        const Vec3 away = normalisedOr(projectile.centreAt(t) - striker.centreAt(t), facing(striker.yaw));
        deflect(tick, projectile, t, glm::dot(velocity, away) < 0 ? -velocity : away * glm::length(velocity));
    }
}

void applyHit(const Tick& tick, const melee::HitEffect& hit, double t) {
    Body& target = *tick.world.find(hit.target);
    applyImpulse(target, hit.knockback);
    target.health -= hit.damage;
    if (target.health <= healthEpsilon) {
        target.health = 0;
        killIfNoHealth(tick, target, t, Cause::Hit,
                       tick.withReasons ? melee::explainKill(tick.world.find(hit.striker)->name) : Reason{});
    }
}

void applyEffects(const Tick& tick, const melee::ContactEffects& effects) {
    World& world = tick.world;
    for (const melee::HitEffect& hit : effects.hits) {
        applyHit(tick, hit, effects.t);
    }
    for (const auto& [actor, reaction] : effects.reactions) {
        tick.timelineOf(*world.find(actor))->addReaction(effects.t, reaction);
    }
    for (const auto& [striker, projectile] : effects.projectileTouches) {
        handleProjectileTouch(tick, *world.find(projectile), *world.find(striker), effects.t);
    }
}

} // namespace

void updateMelee(const Tick& tick, std::span<const PainDeath> painDeaths) {
    const World& world = tick.world;
    std::vector<melee::Combatant> combatants;
    combatants.reserve(world.bodies.size());
    for (const Body& body : world.bodies) {
        combatants.push_back(liveCombatantOf(tick, body));
    }
    const auto leaveBy = [&](const Body& body, double t) {
        double& leavesAt = combatants[world.indexOf(body)].leavesAt;
        leavesAt = std::min({leavesAt, t, body.removedAt});
    };
    for (const auto& [body, t] : painDeaths) {
        reportDeath(tick, *body, t);
        leaveBy(*body, t);
    }

    const melee::MeleeTick meleeTick = meleeTickOf(tick, combatants);
    melee::MeleeSolver solver(meleeTick);
    while (const std::optional<melee::ContactEffects> effects = solver.nextContacts()) {
        applyEffects(tick, *effects);
        for (const melee::HitEffect& hit : effects->hits) {
            const Body& target = *world.find(hit.target);
            leaveBy(target, target.diedAt);
        }
        if (!effects->projectileTouches.empty()) {
            for (const Body& body : world.bodies) {
                leaveBy(body, body.diedAt);
            }
        }
    }
}

void endActions(const Tick& tick) {
    for (const Body& body : tick.world.bodies) {
        if (melee::ActionTimeline* timeline = tick.timelineOf(body)) {
            melee::commitInterruptions(meleeTickOf(tick, {}), liveCombatantOf(tick, body));
            timeline->finish();
        }
    }
}

} // namespace tiltyard::sim
