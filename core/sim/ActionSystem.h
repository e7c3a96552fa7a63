#pragma once

#include "core/melee/ActorPose.h"
#include "core/sim/Tick.h"

// Connects bodies to their action state machines. While a fighter moves it reports its input, and asks what its action
// does to its movement.
namespace tiltyard::sim {

/// Gives each actor that has a character its timeline for the tick.
void beginActions(const Tick& tick);

/// Call it when a fighter's controls or movement mode may have changed at `t`.
void reportInput(const Tick& tick, const Body& body, double t, melee::ActionTriggers triggers = {});

/// The buttons that a step presses. A dodge is among them only where the move set has a use for it.
struct StepPresses {
    std::vector<melee::Press> presses;
    std::optional<Vec2> hop; ///< The direction of a dodge that is no move.
};

/// The step's held controls must have been applied.
StepPresses pressesOf(const Tick& tick, const Body& body, const ScriptStep& step);

/// Whether it is a living fighter that is locked on to a living actor. Its own `yaw` steps then do nothing.
bool isLockedOn(const World& world, const Body& body);

/// Turns a fighter that is locked on towards where its target is now. Any other stays as it is.
void aimAtLockOn(const World& world, Body& body);

/// Call it once the bodies have moved, and before any contact.
void markRootMotionApplied(const Tick& tick);

/// A fighter's meters at a time that is not before their last loss. Other actors have none.
std::vector<MeterValue> metersOf(const WorldDef& worldDef, const Body& body, double t);

/// Call it when a body dies or is removed. It ends the swing and starts the death clip.
void reportDeath(const Tick& tick, const Body& body, double t);

/// What a fighter's swing or stun does to its movement.
struct MovementModifiers {
    double moveScale = 1;
    std::optional<double> turnRate; ///< Degrees a second.
    bool stunned = false;           ///< It cannot jump or dodge.
    double until = 0;               ///< These hold from `from` to here, which is later than `from` and at most `to`.
    Vec3 rootMotion{0};             ///< From `from` to `until`, in actor space.
};

/// Accounts for the input reported so far, but for no contact of the tick in progress.
MovementModifiers movementModifiersOf(const Tick& tick, const Body& body, double from, double to);

/// The body as melee sees it, with no timeline. It is valid while the body stays where it is in memory.
melee::Combatant combatantOf(const Body& body);

/// The pose and weapons of a body, at a time in the last tick.
melee::ActorPose actorPoseOf(const WorldDef& worldDef, const Body& body, double t);

} // namespace tiltyard::sim
