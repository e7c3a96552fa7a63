#pragma once

#include "core/melee/ActorPose.h"
#include "core/model/Scenario.h"

// The melee phase of a tick. Inputs are queued with their times while bodies move. `updateMelee` then applies them in
// order with the contacts, so that a stun early in a tick stops a press later in it.
namespace tiltyard::sim {

class WorldDef;
struct Body;
struct Tick;

/// Call it once the step has been applied to the body, with `body.movementMode` as of `step.at`.
void queueMeleeInput(const Tick& tick, Body& body, const ScriptStep& step);

/// Call it when `body.movementMode` changes, with the time of the change.
void notifyMovementMode(Body& body, double t, bool jumped = false);

/// What a fighter's swing or stun does to its movement.
struct MovementModifiers {
    double moveScale = 1;
    std::optional<double> turnRate; ///< Degrees a second.
    bool stunned = false;           ///< It cannot jump or dodge.
    double until = 0;               ///< These hold from `from` to here, which is later than `from` and at most `to`.
    Vec3 rootMotion{0};             ///< Root motion from `from` to `until`, in actor space.
};

/// Accounts for the queued presses, but for no contact of the tick in progress.
MovementModifiers movementModifiersOf(const WorldDef& worldDef, const Body& body, double from, double to);

/// Starts and ends swings and guards and applies their contacts, along the bodies' paths for this tick.
void updateMelee(const Tick& tick);

/// Call it when a body dies of any cause. It ends the swing and starts the death clip, unless `updateMelee` has.
void notifyDeath(const Tick& tick, Body& body, double t);

/// The pose and weapons of a body, at a time in the last tick.
melee::ActorPose actorPoseOf(const WorldDef& worldDef, const Body& body, double t);

} // namespace tiltyard::sim
