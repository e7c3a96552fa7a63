#include "widgets/level/priority/VolumeWatch.h"

#include "core/sim/Stage.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

bool VolumeWatch::changed(const Stage& stage, double t, double patience) {
    const Project& now = stage.project();
    if (known_ && now.volumes == project_.volumes && now.movers == project_.movers &&
        now.fluidSurfaces == project_.fluidSurfaces && stage.models() == models_ &&
        (!moving_ || t == t_ || std::abs(t - t_) < patience)) {
        return false;
    }
    known_ = true;
    project_ = now;
    models_ = stage.models();
    t_ = t;
    moving_ = std::ranges::any_of(now.volumes, [](const Volume& volume) { return !volume.mover.empty(); });
    return true;
}

} // namespace tiltyard
