#pragma once

#include "core/volumes/VolumeSet.h"

namespace tiltyard {

struct VolumeOverlap {
    const PlacedVolume* other = nullptr;
    double share = 0; ///< Of the first volume's space, from 0 to 1.
    Vec3 point{0};    ///< One that is in both.
};

/// How a volume fares against the others. Figures are measured along a grid of lines through it: exact along each
/// line, so that thin volumes count, and to a few percent across them.
struct VolumeShare {
    const PlacedVolume* volume = nullptr;
    double wins = 0;                     ///< The share of its space in which it is the winner, from 0 to 1.
    std::vector<VolumeOverlap> overlaps; ///< In rank order.
};

VolumeShare shareOf(const VolumeSet& volumes, const PlacedVolume& volume, double t = 0);

/// `VolumeShare::wins` alone, which is quicker.
double winningShareOf(const VolumeSet& volumes, const PlacedVolume& volume, double t = 0);

/// Nothing if the two share no space, as when they only meet at a face.
std::optional<VolumeOverlap> overlapOf(const VolumeSet& volumes, const PlacedVolume& volume, const PlacedVolume& other,
                                       double t = 0);

/// The other volumes whose bounds meet this one's at `t`, in rank order.
VolumeList neighboursOf(const VolumeSet& volumes, const PlacedVolume& volume, double t = 0);

} // namespace tiltyard
