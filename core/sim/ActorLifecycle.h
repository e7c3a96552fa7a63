#pragma once

#include "core/sim/Tick.h"

// Spawning and removal: actors spawn at their time, launchers fire, and edits add, change and remove bodies.
namespace tiltyard::sim {

/// Has an actor that the scenario lacks appear at the start of the next tick, or at its `appearAt` if that is later.
/// Its name must be free by then, and the `WorldDef` must have its character. The body is in `world.arrivals`.
Body& addArrival(const WorldDef& worldDef, World& world, Actor actor);

/// Has the actor, which may be an arrival, leave the world at the start of the next tick.
void addDeparture(World& world, ActorId id);

/// Gives the bodies that the scenario does not define the defaults of a changed project.
void refreshSpawned(const WorldDef& worldDef, World& world);

/// Spawns the actors and projectiles that are due in this tick, and starts every body's path.
void beginTick(const Tick& tick);

/// Explodes the projectiles that have hit something, and removes those whose lifetime is over.
void expireProjectiles(const Tick& tick);

} // namespace tiltyard::sim
