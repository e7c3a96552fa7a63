#pragma once

#include "core/volumes/VolumeSet.h"

namespace tiltyard {

struct VolumeOverlap {
    const PlacedVolume* other = nullptr;
    double share = 0; ///< Of the first volume's space, from 0 to 1.
    Vec3 point{0};    ///< One that is in both.
};

/// How a volume fares against the others. Figures are measured along a grid of lines through it: exact along each
/// line, so that thin volumes count, and to about 1% across them.
struct VolumeShare {
    const PlacedVolume* volume = nullptr;
    double wins = 0;                     ///< The share of its space in which it is the winner, from 0 to 1.
    std::vector<VolumeOverlap> overlaps; ///< In rank order.
};

VolumeShare shareOf(const VolumeSet& volumes, const PlacedVolume& volume, double t = 0);

} // namespace tiltyard
