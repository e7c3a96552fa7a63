#include "core/melee/actions/ActiveAttack.h"

#include "core/geometry/Elementary.h"
#include "core/melee/SwingPath.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

double ActiveAttack::nextRootMotionChange(double t) const {
    constexpr double minInterval = 1e-5;
    const std::vector<double>& keys = resolved->rootMotionKeys;
    if (keys.empty()) {
        return never;
    }
    const double elapsed = elapsedAt(t) + minInterval;
    const auto later = std::ranges::upper_bound(keys, timing->clipTimeAt(elapsed));
    const double key =
        attack().reverse ? *(later == keys.begin() ? later : later - 1) : *(later == keys.end() ? later - 1 : later);
    double next = never;
    for (const double change : {timing->elapsedAt(key), timing->windUp(), timing->windUp() + timing->active()}) {
        next = change > elapsed - minInterval / 2 ? std::min(next, timeAt(change)) : next;
    }
    if (const std::optional<double> charge = timing->chargeAt()) {
        for (const double change : {clock.toWorld(firstLocalTimeAt(*charge)), timeAt(*charge)}) {
            next = change > t + minInterval / 2 ? std::min(next, change) : next;
        }
    }
    return next;
}

bool ActiveAttack::isProtectedAt(WindowKind kind, double t) const {
    return resolved && std::ranges::any_of(timing->windowsOf(kind),
                                           [&](const TimedWindow& window) { return protectsAt(window, t); });
}

double ActiveAttack::chargeScaleAt(double t) const {
    const std::optional<double> chargeAt = timing->chargeAt();
    const std::optional<Charge>& charge = attack().charge;
    if (!chargeAt || !charge || charge->full <= 0) {
        return 1;
    }
    const double waited = std::clamp(clock.toLocal(t) - localStart - *chargeAt, 0.0, wait);
    return elementary::lerp(1.0, charge->damageScale, std::min(1.0, waited / charge->full));
}

const TimedWindow* ActiveAttack::strikeWindowAt(double t, Hand weaponHand, const Weapon& weapon) const {
    if (!resolved) {
        return nullptr;
    }
    const auto open = std::ranges::find_if(timing->windows(), [&](const TimedWindow& window) {
        return isOpenAt(window, t) && strikesIn(window, weaponHand, weapon);
    });
    return open == timing->windows().end() ? nullptr : &*open;
}

ActiveAttack activeAttackOf(const MoveSet* moveSet, const ActionState& state) {
    return moveSet && state.swing ? activeAttackOf(*moveSet, *state.swing, state.clock) : ActiveAttack{};
}

ActiveAttack activeAttackOf(const MoveSet& moveSet, const Swing& swing, const ActorClock& clock) {
    const ResolvedAttack* resolved = moveSet.attack(swing.attack);
    if (!resolved) {
        return {};
    }
    return {resolved, &moveSet.timing(*resolved, swing.stance), swing.start, clock, swing.wait, swing.autoPitch};
}

const WeaponCollider* colliderInHand(const CombatAssets& assets, const Actor& actor, const ActionState& state,
                                     Hand hand) {
    if (actor.kind != ActorKind::Fighter) {
        return nullptr;
    }
    const WeaponCollider* main = assets.collider(state.weapon);
    if (hand != Hand::Left) {
        return main;
    }
    return actor.offhand.empty() || (main && main->weapon->twoHanded) ? nullptr : assets.collider(actor.offhand);
}

const AttackTable* attackTableOf(const CombatAssets& assets, const Actor& actor, const ActionState& state) {
    const WeaponCollider* main = colliderInHand(assets, actor, state, Hand::Right);
    const WeaponCollider* selected = main ? main : colliderInHand(assets, actor, state, Hand::Left);
    if (selected) {
        return selected->table;
    }
    const MoveSet* moveSet = actor.kind == ActorKind::Fighter ? assets.moveSetOf(actor) : nullptr;
    return moveSet ? assets.project().tables.find(moveSet->rig().character().table) : nullptr;
}

} // namespace tiltyard::melee
