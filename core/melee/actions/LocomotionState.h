#pragma once

#include "core/melee/CombatAssets.h"
#include "core/melee/actions/ActionState.h"

// The part of the action state machine that chooses the gait. Times are local.
namespace tiltyard::melee {

/// Seconds of cross-fade from one gait to the next.
inline constexpr double locomotionFade = 0.15;

/// When the jump clip gives way to the fall clip, or `never`.
double jumpEndTime(const MoveSet& moveSet, const ActionState& state);

/// Starts a cross-fade if the input calls for another gait or heading.
void updateLocomotion(const MoveSet& moveSet, ActionState& state, const ActionInput& input, double now);

} // namespace tiltyard::melee
