#pragma once

#include "core/text/Message.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard {

/// All that the volumes have to say about one point.
struct VolumeProbe {
    VolumeList containing;
    const PlacedVolume* winner = nullptr;   ///< Null is the default volume.
    const PlacedVolume* location = nullptr; ///< Null is a place with no name.
    Message why;                            ///< Such as "Bell (priority 1) beats Lake (0)."
};

VolumeProbe probeVolumes(const VolumeSet& volumes, const Vec3& point, double t = 0);

} // namespace tiltyard
