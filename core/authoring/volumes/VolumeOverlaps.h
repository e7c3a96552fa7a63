#pragma once

#include "core/volumes/VolumeSet.h"

// Volumes are measured along a grid of lines through them: exactly along each line, so that thin volumes count, and to
// a few percent across the lines.
namespace tiltyard::authoring {

/// The fraction of its space in which a volume is the winner, from 0 to 1.
double winFractionOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t = 0);

/// Whether `winFractionOf` is above 0, which is quicker to tell.
bool winsAnywhere(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t = 0);

/// Whether the two share some space. Two that only meet at a face do not.
bool shareSpace(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume,
                const volumes::PlacedVolume& other, double t = 0);

/// The other volumes whose bounds meet this one's at `t`, in rank order.
volumes::VolumeList neighboursOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t = 0);

} // namespace tiltyard::authoring
