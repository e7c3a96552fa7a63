#pragma once

#include "core/flight/Flight.h"

// Why a flyer did what it did, from the think that has just decided it.
namespace tiltyard {

Reason whyScaled(const Flight& flight);
Reason whyDetoured(const Flight& flight);
Reason whyArrived(const Flight& flight, const Vec3& point, const Vec3& goal);
Reason whyStuck(const Flight& flight, const Vec3& goal);
Reason whyOrbited(const Flight& flight, const Vec3& goal);

} // namespace tiltyard
