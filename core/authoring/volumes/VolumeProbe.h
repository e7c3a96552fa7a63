#pragma once

#include "core/text/Message.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard::authoring {

/// The result of querying the volumes at one point.
struct VolumeProbe {
    volumes::VolumeList containing;
    const volumes::PlacedVolume* winner = nullptr;   ///< Null is the default volume.
    const volumes::PlacedVolume* location = nullptr; ///< Null if the location has no name.
    Message explanation;                             ///< Such as "Bell (priority 1) beats Lake (0)."
};

VolumeProbe probeVolumes(const volumes::VolumeSet& volumes, const Vec3& point, double t = 0);

} // namespace tiltyard::authoring
