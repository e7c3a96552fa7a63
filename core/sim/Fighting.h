#pragma once

#include "core/melee/Posture.h"
#include "core/model/Scenario.h"

// Melee's place in a tick. Inputs are queued with their times while bodies move, and `fight` then plays them out
// together with the contacts, so that a stun early in a tick stops a press later in it.
namespace tiltyard {

class Stage;
struct Body;
struct Tick;

/// Call it once the step has been applied to the body, with `body.physics` as of `step.at`.
void takeStep(const Tick& tick, Body& body, const ScriptStep& step);

/// Call it when `body.physics` changes, with the time of the change.
void notePhysics(Body& body, double t, bool jumped = false);

/// What a fighter's swing or stun does to its movement.
struct Restraint {
    double moveScale = 1;
    std::optional<double> turnRate; ///< Degrees a second.
    bool stunned = false;           ///< It cannot jump or dodge.
    double until = 0;               ///< These hold from `from` to here, which is later than `from` and at most `to`.
    Vec3 travel{0};                 ///< Root motion from `from` to `until`, in actor space.
};

/// Takes in the presses that have been queued, but no contact of the tick in progress.
Restraint restraintOn(const Stage& stage, const Body& body, double from, double to);

/// Starts and ends swings and guards and applies their contacts, over the paths that the bodies have just left.
void fight(const Tick& tick);

/// Call it when a body dies of any cause. It ends the swing and starts the death clip, unless `fight` has.
void noteDeath(const Tick& tick, Body& body, double t);

/// The pose and weapons of a body, at a time in the last tick.
Posture postureOf(const Stage& stage, const Body& body, double t);

} // namespace tiltyard
