#pragma once

#include "core/events/Event.h"
#include "core/melee/CombatAssets.h"
#include "core/melee/FighterState.h"
#include "core/model/Cells.h"

namespace tiltyard::melee {

/// The swing in progress, with its attack resolved.
struct ActiveAttack {
    const ResolvedAttack* resolved = nullptr; ///< Null if there is no swing.
    const AttackTiming* timing = nullptr;
    double start = 0;

    explicit operator bool() const { return resolved != nullptr; }
    const Attack& attack() const { return *resolved->attack; }

    /// The open window that lets the weapon in `weaponHand` strike at `t`, if there is one.
    const TimedWindow* windowAt(double t, Hand weaponHand, const Weapon& weapon) const;
};

ActiveAttack activeAttackOf(const MoveSet* moveSet, const FighterState& state);

/// The weapon in a hand, or null. Only fighters hold any, and a two-handed one leaves the left hand none of its own.
const WeaponCollider* colliderInHand(const CombatAssets& assets, const Actor& actor, const FighterState& state,
                                     Hand hand);

/// The main weapon's table, or the other's if the right hand is empty. May be null.
const AttackTable* attackTableOf(const CombatAssets& assets, const Actor& actor, const FighterState& state);

/// The state machine of swings, guards and stuns. It is a temporary view that advances one actor's `FighterState`.
/// Contacts come from outside, through `endSwing`, `stun` and `die`.
class ActionStateMachine {
public:
    /// Events go to `log`, if there is one.
    ActionStateMachine(const CombatAssets& assets, const Actor& actor, std::string_view name, FighterState& state,
                       std::vector<Event>* log, bool withReasons);

    const MoveSet* moveSet() const { return moveSet_; }
    ActiveAttack swing() const { return activeAttackOf(moveSet_, *state_); }

    /// Applies every change that is due by `t`, as of `t`.
    void applyDueChanges(double t);

    /// `outcome` is left out for a swing that completed, which then is a hit or a miss.
    void endSwing(double t, std::optional<SwingOutcome> outcome, Reason reason = {});

    /// Prevents new actions for `seconds`. This does not end a swing.
    void stun(double t, double seconds);

    /// Plays the hit clip, unless a guard is up.
    void flinch(double t, double seconds);

    void die(double t);

private:
    void applyInput(const FighterInput& input);
    void tryAttack(double t);
    void updateGuard(double t);
    void updateLocomotion(double t);
    Cell currentCell() const;

    const CombatAssets* assets_;
    const Actor* actor_;
    std::string_view name_;
    const MoveSet* moveSet_;
    FighterState* state_;
    std::vector<Event>* log_;
    bool withReasons_;
};

/// The time of the next queued input or timed transition, or `never`.
double nextChangeTime(const MoveSet* moveSet, const FighterState& state);

} // namespace tiltyard::melee
