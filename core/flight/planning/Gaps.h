#pragma once

#include "core/flight/planning/Clearance.h"
#include "core/flight/planning/Route.h"

#include <span>

namespace tiltyard::flight {

struct TightGap {
    NoRoute failure;
    Vec3 before{0}; ///< The last place on the way there where the body fits.
};

/// Follows the path of a ball of `probeRadius` to the first gap that is too small for the body, and measures it.
std::optional<TightGap> findTightGap(std::span<const Vec3> path, double probeRadius, const Clearance& clearance);

} // namespace tiltyard::flight
