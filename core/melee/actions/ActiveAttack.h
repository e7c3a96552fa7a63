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
    double wait = 0; ///< Of its charge.
    double autoPitch = 0;

    explicit operator bool() const { return resolved != nullptr; }
    const Attack& attack() const { return *resolved->attack; }

    /// What this swing plays.
    const Clip& clip() const { return *resolved->clipWith(autoPitch); }

    /// The window as the attack writes it.
    const HitWindow& sourceOf(const TimedWindow& window) const { return resolved->window(window.index); }

    /// Seconds of the swing that have played by `t`, as `AttackTiming` counts them.
    double elapsedAt(double t) const { return timing->elapsedAfter(clock.toLocal(t) - localStart, wait); }
    double clipTimeAt(double t) const { return timing->clipTimeAt(elapsedAt(t)); }

    /// When that much has played. The first and the last time differ where a charge waits.
    double firstLocalTimeAt(double elapsed) const { return localStart + timing->secondsUntilFirst(elapsed, wait); }
    double lastLocalTimeAt(double elapsed) const { return localStart + timing->secondsUntilLast(elapsed, wait); }
    double timeAt(double elapsed) const { return clock.toWorld(lastLocalTimeAt(elapsed)); }

    double startsAt() const { return clock.toWorld(localStart); }

    /// A window that opens where a charge waits strikes once the wait is over, and protects throughout it.
    double opensAt(const TimedWindow& window) const {
        return window.kind == WindowKind::Strike ? timeAt(window.opens) : clock.toWorld(firstLocalTimeAt(window.opens));
    }
    double closesAt(const TimedWindow& window) const { return timeAt(window.closes); }
    double lastWindowClosesAt() const { return timeAt(timing->windUp() + timing->active()); }

    bool isOpenAt(const TimedWindow& window, double t) const {
        return t >= opensAt(window) - timeEpsilon && t <= closesAt(window) + timeEpsilon;
    }

    /// A window that protects no longer does at the instant at which it closes.
    bool protectsAt(const TimedWindow& window, double t) const {
        return t >= opensAt(window) - timeEpsilon && t < closesAt(window) - timeEpsilon;
    }

    /// False if there is no swing.
    bool isProtectedAt(WindowKind kind, double t) const;

    /// What its charge multiplies damage by at `t`.
    double chargeScaleAt(double t) const;

    /// When its root motion next changes speed after `t`, at a key or at the end of a phase. May be `never`.
    double nextRootMotionChange(double t) const;

    /// The open window in which the weapon in `weaponHand` strikes at `t`, if there is one.
    const TimedWindow* strikeWindowAt(double t, Hand weaponHand, const Weapon& weapon) const;
};

/// `moveSet` may be null.
ActiveAttack activeAttackOf(const MoveSet* moveSet, const ActionState& state);
ActiveAttack activeAttackOf(const MoveSet& moveSet, const Swing& swing, const ActorClock& clock);

/// The weapon in a hand, or null. Only fighters hold any, and a two-handed one leaves the left hand none of its own.
const WeaponCollider* colliderInHand(const CombatAssets& assets, const Actor& actor, const ActionState& state,
                                     Hand hand);

/// The main weapon's table, or the other's if the right hand is empty, or the character's if both are. May be null.
const AttackTable* attackTableOf(const CombatAssets& assets, const Actor& actor, const ActionState& state);

} // namespace tiltyard::melee
