#pragma once

#include "core/geometry/Segment.h"
#include "core/volumes/VolumeSet.h"

// Volumes are looked for along a way, not at its ends, so that no speed skips a thin one.
namespace tiltyard {

/// A straight way that is travelled evenly between two times.
struct TimedWay {
    Segment line;
    double from = 0;
    double to = 0;

    double timeAt(double share) const { return share >= 1 ? to : from + (to - from) * share; }
};

/// A part of a way over which the same volumes hold. It lasts until the next one starts.
struct Stretch {
    double start = 0; ///< A share of the way, from 0 to 1.
    VolumeList volumes;
};

/// Which of `candidates` contain a point as it goes along the way. The first stretch starts at 0.
std::vector<Stretch> stretchesAlong(const VolumeSet& volumes, const VolumeList& candidates, const TimedWay& way);

/// Which of `candidates` an upright capsule touches as its lowest point goes along the way.
std::vector<Stretch> touchesAlong(const VolumeSet& volumes, const VolumeList& candidates, const TimedWay& way,
                                  double radius, double height);

} // namespace tiltyard
