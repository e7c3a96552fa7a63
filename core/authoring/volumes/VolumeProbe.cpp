#include "core/authoring/volumes/VolumeProbe.h"

#include "core/volumes/VolumeReasons.h"

namespace tiltyard::authoring {

VolumeProbe probeVolumes(const volumes::VolumeSet& volumes, const Vec3& point, double t) {
    const volumes::VolumeList containing = volumes.containing(point, t);
    return {containing, volumes::winnerOf(containing), volumes::locationOf(containing),
            volumes::explainWinner(containing)};
}

} // namespace tiltyard::authoring
