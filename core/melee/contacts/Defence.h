#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/MeleeScene.h"

// What a target's windows and guard make of a blow.
namespace tiltyard::melee {

/// Turns a block or a touch of the body into an evade, a parry or a block by a guard's arc, in that order.
void applyDefence(MeleeScene& scene, Contact& contact);

/// Degrees from the target's facing to the striker, positive to the target's left.
double bearingOfStriker(MeleeScene& scene, const Contact& contact);

/// The guard that the combatant has raised, or null.
const Guard* raisedGuardOf(MeleeScene& scene, std::size_t index);

/// The project's reaction to a hit. One that names the direction comes before one that does not. May be null.
const HitReaction* hitReactionFor(const Project& project, HitStrength strength, double bearing);

} // namespace tiltyard::melee
