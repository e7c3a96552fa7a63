#pragma once

#include "core/melee/motion/PoseSampler.h"

// Time of impact by conservative advancement: two things that are `distance` apart and close at no more than `speed`
// cannot touch within `distance / speed`. So a search takes long steps when far apart and short ones near a contact. It
// follows the true arc, because each step samples the true pose.
namespace tiltyard::melee {

/// The distance and closest points between a weapon and a target at one time.
struct DistanceSample {
    double t = 0;
    double distance = never; ///< Metres until they count as touching. It may be an underestimate.
    bool touching = false;   ///< They touch, and no rule discards the contact.
    Segment trace;           ///< The weapon's nearest trace.
    Capsule object;
    Vec3 onTrace{0};
    Vec3 onObject{0};
    std::size_t traceIndex = 0; ///< Against a body or a weapon: the index of `trace` in its collider.
};

/// The distance between a weapon and one target, as a function of time.
class DistanceQuery {
public:
    virtual ~DistanceQuery() = default;

    /// A bound on how fast the distance can change.
    virtual MotionBound motionBound(double from, double to) = 0;
    virtual DistanceSample sampleAt(double t) = 0;
};

/// The first touch between the two times, ends included, to a nanosecond. One that is never deeper than 3 mm may be
/// missed. `leastDistance`, if given, is lowered to the least distance of the samples on the way.
std::optional<DistanceSample> timeOfImpact(DistanceQuery& query, double from, double to,
                                           double* leastDistance = nullptr);

/// The minimum distance between the two times to within 2 mm, if it is less than `best`. The query's distances must be
/// exact. The search ends once it has found a distance of `stopDistance`.
std::optional<DistanceSample> closestApproach(DistanceQuery& query, double from, double to, double best,
                                              double stopDistance);

} // namespace tiltyard::melee
