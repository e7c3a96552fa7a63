#pragma once

#include "core/analysis/reports/Encounter.h"

namespace tiltyard {

class WeaponSurfaces;

/// How near two fighters' weapons come if nothing blocks, while a window is open and before the swing first hits.
struct Clearance {
    Encounter encounter;
    double ofTraces = 0; ///< As the melee rule measures it: any block distance from this one up gives a block.
    double ofMeshes = 0; ///< As a player sees it. A weapon with no model is its traces, as thick as they strike.
};

/// Nothing if the traces stay more than `farthest` apart.
std::optional<Clearance> clearanceOf(Testbed& testbed, WeaponSurfaces& surfaces, const Pairing& pairing,
                                     const Encounter& encounter, double farthest);

} // namespace tiltyard
