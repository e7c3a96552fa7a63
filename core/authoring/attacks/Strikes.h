#pragma once

#include "core/model/tables/Loadout.h"

#include <vector>

// Finding strikes from a weapon's motion, in the part of a clip that an attack plays and in the order that it does.
namespace tiltyard::authoring {

/// A clip longer than this many seconds is a take, in which the performer may turn to face any way.
inline constexpr double longestSingleMove = 5;

/// A strike is where the tip moves fast in front of the body and is not being drawn back. Its window is the interval
/// around that time in which the tip keeps a quarter of its speed, or up to the lull before another strike. Every
/// strike that is at least about half as hard as the hardest counts, with either weapon. A thrust counts as three
/// times its speed.
/// The windows are in order of clip time, and there are none if the clip is missing or static.
std::vector<HitWindow> suggestWindows(const ResolvedLoadout& loadout, const Attack& attack);

} // namespace tiltyard::authoring
