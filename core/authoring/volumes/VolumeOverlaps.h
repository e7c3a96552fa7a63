#pragma once

#include "core/volumes/VolumeSet.h"

namespace tiltyard::authoring {

struct VolumeOverlap {
    const volumes::PlacedVolume* other = nullptr;
    double fraction = 0; ///< Of the first volume's space, from 0 to 1.
    Vec3 point{0};       ///< A point inside both.
};

/// How a volume overlaps the others. It is measured along a grid of lines through the volume: exactly along each line,
/// so that thin volumes count, and to a few percent across them.
struct OverlapStats {
    const volumes::PlacedVolume* volume = nullptr;
    double winFraction = 0;              ///< The fraction of its space in which it is the winner, from 0 to 1.
    std::vector<VolumeOverlap> overlaps; ///< In rank order.
};

OverlapStats overlapStatsOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t = 0);

/// Only `OverlapStats::winFraction`, which is quicker.
double winFractionOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t = 0);

/// Nothing if the two share no space, as when they only meet at a face.
std::optional<VolumeOverlap> overlapOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume,
                                       const volumes::PlacedVolume& other, double t = 0);

/// The other volumes whose bounds meet this one's at `t`, in rank order.
volumes::VolumeList neighboursOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t = 0);

} // namespace tiltyard::authoring
