#pragma once

#include "core/melee/SwingPath.h"
#include "core/model/tables/Loadout.h"

// Finding the strike of an attack and the pose of a guard from the weapon's motion.
namespace tiltyard::authoring {

/// The weapon's path through all of the attack's clip, forwards at rate 1, so that its times are clip times.
melee::SwingPath wholeClipPath(const ResolvedLoadout& loadout, const Attack& attack, Hand hand = Hand::Right);

/// The strike is where the tip moves fastest in front of the body and is not being drawn back. Its window is the
/// interval around that time in which the tip keeps a quarter of that speed, within the attack's trim. A weapon in the
/// left hand gets a window too if it strikes about as hard. Empty if the clip is missing or static.
std::vector<HitWindow> suggestWindows(const ResolvedLoadout& loadout, const Attack& attack);

/// The clip time at which the weapons are furthest from where they rest and have come to a stop.
double suggestHold(const ResolvedLoadout& loadout, const Guard& guard);

} // namespace tiltyard::authoring
