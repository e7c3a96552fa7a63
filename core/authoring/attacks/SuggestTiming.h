#pragma once

#include "core/melee/SwingPath.h"
#include "core/model/tables/Loadout.h"

// Timing a move from the weapon's motion.
namespace tiltyard::authoring {

/// The weapon's path through all of the attack's clip, forwards at rate 1, so that its times are clip times.
melee::SwingPath wholeClipPath(const ResolvedLoadout& loadout, const Attack& attack, Hand hand = Hand::Right);

/// The clip time at which the weapons are furthest from where they rest and have come to a stop.
double suggestHold(const ResolvedLoadout& loadout, const Guard& guard);

} // namespace tiltyard::authoring
