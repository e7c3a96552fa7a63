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
