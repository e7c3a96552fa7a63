#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::level {

/// Detects when a result derived from a level's volumes is stale.
class VolumeChangeTracker {
public:
    /// Whether the volumes have changed since the last call that returned true, or some ride on movers and `t` is at
    /// least `minInterval` seconds from that call's.
    bool changed(const sim::WorldDef& def, double t, double minInterval = 0);

    /// Whether `changed` would be true at any time. It remembers nothing.
    bool edited(const sim::WorldDef& def) const;

    void invalidate() { valid_ = false; }

private:
    bool valid_ = false;
    Project project_;
    ModelSet models_;
    double t_ = 0;
    bool moving_ = false;
};

} // namespace tiltyard::level
