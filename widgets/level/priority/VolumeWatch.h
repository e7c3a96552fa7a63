#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

namespace tiltyard {

class Stage;

/// Tells when something that was worked out from a level's volumes has to be worked out again.
class VolumeWatch {
public:
    /// Whether the volumes are not those of the last call that said yes, or some ride on movers and `t` is at least
    /// `patience` away from that call's.
    bool changed(const Stage& stage, double t, double patience = 0);

    void forget() { known_ = false; }

private:
    bool known_ = false;
    Project project_;
    ModelSet models_;
    double t_ = 0;
    bool moving_ = false;
};

} // namespace tiltyard
