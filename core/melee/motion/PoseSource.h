#pragma once

#include "core/geometry/Math.h"

namespace tiltyard::melee {

/// Bounds on how a joint moves in actor space, from some time on.
struct ChainMotionBound {
    double speed = 0;        ///< Metres a second.
    double angularSpeed = 0; ///< Radians a second.
    double distance = 0;     ///< From the actor's lowest point.
    double until = 0;        ///< The bounds hold up to here, where the pose may be discontinuous.
};

/// Where a character's joints are at any world time. Contacts, reasons and drawing know a pose only through this.
class PoseSource {
public:
    virtual ~PoseSource() = default;

    /// In actor space, with its scale removed. `noJoint` is the actor itself.
    virtual Transform jointAt(int joint, double t) const = 0;

    /// Whether the weapons have changed hands for a mirrored move. This changes only at a discontinuity.
    virtual bool mirroredAt(double t) const = 0;

    /// Bounds from `from` to `to`, or to the first discontinuity before that.
    virtual ChainMotionBound motionBoundOf(int joint, double from, double to) const = 0;
};

} // namespace tiltyard::melee
