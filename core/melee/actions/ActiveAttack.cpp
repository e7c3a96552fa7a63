#include "core/melee/actions/ActiveAttack.h"

#include "core/melee/SwingPath.h"

#include <algorithm>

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
    return next;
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
    const ResolvedAttack* resolved = moveSet && state.swing ? moveSet->attack(state.swing->attack) : nullptr;
    if (!resolved) {
        return {};
    }
    return {resolved, &moveSet->timing(*resolved, state.swing->stance), state.swing->start, state.clock};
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
    return selected ? selected->table : nullptr;
}

} // namespace tiltyard::melee
