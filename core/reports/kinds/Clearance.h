#pragma once

#include "core/reports/Encounter.h"

namespace tiltyard::reports {

class WeaponSurfaces;

/// How near two fighters' weapons come if nothing blocks, while a window is open and before the swing first hits.
struct Clearance {
    Encounter encounter;
    double traceDistance = 0; ///< As the melee rule measures it: any block distance from this one up gives a block.
    double meshDistance = 0;  ///< As a player sees it. A weapon with no model is its traces, at their trace radius.
};

/// Nothing if the traces stay more than `maxDistance` apart.
std::optional<Clearance> clearanceOf(JobContext& context, WeaponSurfaces& surfaces, const Pairing& pairing,
                                     const Encounter& encounter, double maxDistance);

} // namespace tiltyard::reports
