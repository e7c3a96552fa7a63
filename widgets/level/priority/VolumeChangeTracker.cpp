#include "widgets/level/priority/VolumeChangeTracker.h"

#include "core/sim/WorldDef.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::level {

bool VolumeChangeTracker::edited(const sim::WorldDef& def) const {
    const Project& now = def.project();
    return !valid_ || now.volumes != project_.volumes || now.movers != project_.movers ||
           now.fluidSurfaces != project_.fluidSurfaces || def.models() != models_;
}

bool VolumeChangeTracker::changed(const sim::WorldDef& def, double t, double minInterval) {
    const Project& now = def.project();
    if (!edited(def) && (!moving_ || t == t_ || std::abs(t - t_) < minInterval)) {
        return false;
    }
    valid_ = true;
    project_ = now;
    models_ = def.models();
    t_ = t;
    moving_ = std::ranges::any_of(now.volumes, [](const Volume& volume) { return !volume.mover.empty(); });
    return true;
}

} // namespace tiltyard::level
