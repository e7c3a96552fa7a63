#pragma once

#include "core/events/Event.h"
#include "core/melee/Armament.h"
#include "core/melee/FighterState.h"
#include "core/model/Cells.h"

namespace tiltyard {

/// The swing in progress, with its attack looked up.
struct SwingPlay {
    const AttackPlay* play = nullptr; ///< Null if there is no swing.
    const Timing* timing = nullptr;
    double start = 0;

    explicit operator bool() const { return play != nullptr; }
    const Attack& attack() const { return *play->attack; }

    /// The open window that lets the weapon in `holding` strike at `t`, if there is one.
    const TimedWindow* windowAt(double t, Hand holding, const Weapon& weapon) const;
};

SwingPlay swingPlayOf(const Repertoire* repertoire, const FighterState& state);

/// The weapon in a hand, or null. Only fighters hold any, and a two-handed one leaves the left hand none of its own.
const Blade* bladeIn(const Armament& armament, const Actor& actor, const FighterState& state, Hand hand);

/// The main weapon's table, or the other's if the right hand is empty. May be null.
const Table* tableOf(const Armament& armament, const Actor& actor, const FighterState& state);

/// The life of a swing, and of guards and stuns: it moves one actor's state from each change to the next.
/// Contacts come from outside, through `endSwing`, `stun` and `die`.
class Fighter {
public:
    /// Events go to `log`, if there is one.
    Fighter(const Armament& armament, const Actor& actor, std::string_view name, FighterState& state,
            std::vector<Event>* log, bool explains);

    const Repertoire* repertoire() const { return repertoire_; }
    SwingPlay swing() const { return swingPlayOf(repertoire_, *state_); }

    /// Applies every change that is due by `t`, as of `t`.
    void changeAt(double t);

    /// `outcome` is left out for a swing that ran its course, which then is a hit or a miss.
    void endSwing(double t, std::optional<SwingOutcome> outcome, Reason reason = {});

    /// It can start nothing until then. This does not end a swing.
    void stun(double t, double seconds);

    /// Plays the hit clip, unless a guard is up.
    void flinch(double t, double seconds);

    void die(double t);

private:
    void takeInput(const FighterInput& input);
    void tryAttack(double t);
    void settleGuard(double t);
    void settleGait(double t);
    Cell cell() const;

    const Armament* armament_;
    const Actor* actor_;
    std::string_view name_;
    const Repertoire* repertoire_;
    FighterState* state_;
    std::vector<Event>* log_;
    bool explains_;
};

/// When the state will next change of its own accord, or `never`.
double nextChangeOf(const Repertoire* repertoire, const FighterState& state);

} // namespace tiltyard
