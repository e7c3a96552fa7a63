#include "core/analysis/volumes/Probe.h"

#include "core/volumes/VolumeReasons.h"

namespace tiltyard {

VolumeProbe probeVolumes(const VolumeSet& volumes, const Vec3& point, double t) {
    const VolumeList containing = volumes.containing(point, t);
    return {containing, winnerOf(containing), locationOf(containing), whyItWins(containing)};
}

} // namespace tiltyard
