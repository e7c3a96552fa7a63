#pragma once

#include "core/flight/Flight.h"

namespace tiltyard {

/// Looks along each heading of a detour, and both ways along the face itself, for a place from which the flyer gets
/// past the face that `blank` names, and returns the detour with the shortest way to the goal. It sees as far as the
/// detour would take it. `blank` has the detour's thinks, its preferred side and the block; headings count from `yaw`.
std::optional<Detour> findWayRound(const Flight& flight, const Vec3& goal, double yaw, const Detour& blank);

/// Whether a straight flight at the goal from `from` gets past what caused the detour, and nearer than it was stopped.
bool wayIsClear(const Flight& flight, const Detour& detour, const Vec3& from, const Vec3& goal);

} // namespace tiltyard
