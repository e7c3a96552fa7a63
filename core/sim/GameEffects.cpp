#include "core/sim/GameEffects.h"

#include "core/melee/MeleeTick.h"
#include "core/melee/SwingLog.h"
#include "core/melee/actions/Meters.h"
#include "core/model/Defaults.h"
#include "core/sim/ActionSystem.h"

#include <algorithm>
#include <utility>

namespace tiltyard::sim {
namespace {

void changeHealth(const Tick& tick, Body& body, double damage) {
    body.health = std::min(body.health - damage, std::max(body.health, body.actor().health));
    if (damage > 0 && body.health <= healthEpsilon) {
        body.health = 0;
        killIfNoHealth(tick, body, tick.from, Cause::Hit);
    }
}

melee::Reaction reactionTo(const GameEffect& effect, const melee::ActiveAttack& swing, double t) {
    melee::Reaction reaction;
    reaction.hitStop = effect.hitStop;
    if (effect.stun > 0 && !swing.isProtectedAt(WindowKind::Armour, t)) {
        reaction.endsSwing = SwingOutcome::Interrupted;
        reaction.stun = reaction.flinch = effect.stun;
        reaction.stunnedByBlow = true;
    }
    if (effect.meterChange < 0) {
        reaction.drains.push_back({effect.meter, -effect.meterChange});
    }
    return reaction;
}

/// The reaction is committed at once, so that the movement of this tick sees it.
void react(const Tick& tick, Body& body, melee::ActionTimeline& timeline, const GameEffect& effect) {
    melee::ActionState& state = body.fighter->action;
    if (effect.meterChange > 0) {
        melee::refillMeter(effect.meter, effect.meterChange, state);
    }
    timeline.addReaction(tick.from, reactionTo(effect, melee::activeAttackOf(&timeline.moveSet(), state), tick.from));
    melee::Combatant combatant = combatantOf(body);
    combatant.timeline = &timeline;
    melee::commitInterruptions(
        {tick.worldDef.combatAssets(), tick.worldDef.solids(), {}, tick.from, tick.to, tick.withReasons, tick.events},
        combatant);
}

} // namespace

void applyGameEffects(const Tick& tick) {
    for (const GameEffect& effect : std::exchange(tick.world.effects, {})) {
        Body* body = tick.world.find(effect.target);
        if (!body || !body->presentAt(tick.from)) {
            continue;
        }
        if (effect.impulse != Vec3(0)) {
            body->steps.insert(std::ranges::upper_bound(body->steps, tick.from, {}, &ScriptStep::at),
                               {.at = tick.from, .impulse = effect.impulse});
        }
        if (!body->alive() || !isPawn(body->kind)) {
            continue;
        }
        changeHealth(tick, *body, effect.damage);
        if (melee::ActionTimeline* timeline = tick.timelineOf(*body)) {
            react(tick, *body, *timeline, effect);
        }
    }
}

} // namespace tiltyard::sim
