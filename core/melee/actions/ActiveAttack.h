#pragma once

#include "core/melee/CombatAssets.h"
#include "core/melee/actions/ActionState.h"

namespace tiltyard::melee {

/// The swing in progress, with its attack resolved. Its functions take and give world times.
struct ActiveAttack {
    const ResolvedAttack* resolved = nullptr; ///< Null if there is no swing.
    const AttackTiming* timing = nullptr;
    double localStart = 0;
    ActorClock clock;

    explicit operator bool() const { return resolved != nullptr; }
    const Attack& attack() const { return *resolved->attack; }

    /// Seconds of the swing that have played by `t`, as `AttackTiming` counts them.
    double elapsedAt(double t) const { return clock.toLocal(t) - localStart; }
    double timeAt(double elapsed) const { return clock.toWorld(localStart + elapsed); }
    double clipTimeAt(double t) const { return timing->clipTimeAt(elapsedAt(t)); }

    double startsAt() const { return timeAt(0); }
    double opensAt(const TimedWindow& window) const { return timeAt(window.opens); }
    double closesAt(const TimedWindow& window) const { return timeAt(window.closes); }
    double lastWindowClosesAt() const { return timeAt(timing->windUp() + timing->active()); }

    bool isOpenAt(const TimedWindow& window, double t) const {
        return t >= opensAt(window) - timeEpsilon && t <= closesAt(window) + timeEpsilon;
    }

    /// When its root motion next changes speed after `t`, at a key or at the end of a phase. May be `never`.
    double nextRootMotionChange(double t) const;

    /// The open window in which the weapon in `weaponHand` strikes at `t`, if there is one.
    const TimedWindow* strikeWindowAt(double t, Hand weaponHand, const Weapon& weapon) const;
};

/// `moveSet` may be null.
ActiveAttack activeAttackOf(const MoveSet* moveSet, const ActionState& state);

/// The weapon in a hand, or null. Only fighters hold any, and a two-handed one leaves the left hand none of its own.
const WeaponCollider* colliderInHand(const CombatAssets& assets, const Actor& actor, const ActionState& state,
                                     Hand hand);

/// The main weapon's table, or the other's if the right hand is empty. May be null.
const AttackTable* attackTableOf(const CombatAssets& assets, const Actor& actor, const ActionState& state);

} // namespace tiltyard::melee
