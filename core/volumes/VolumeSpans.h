#pragma once

#include "core/geometry/Segment.h"
#include "core/volumes/VolumeSet.h"

// Volumes are tested along a whole segment, not only at its ends, so that no speed tunnels through a thin one.
namespace tiltyard::volumes {

/// A segment that is travelled at constant speed between two times.
struct TimedSegment {
    Segment line;
    double from = 0;
    double to = 0;

    double timeAt(double fraction) const { return fraction >= 1 ? to : from + (to - from) * fraction; }
};

/// A part of a segment with a constant set of volumes. It lasts until the next span starts.
struct VolumeSpan {
    double start = 0; ///< A fraction of the segment, from 0 to 1.
    VolumeList volumes;
};

/// Which of `candidates` contain a point as it moves along `path`. The first span starts at 0.
std::vector<VolumeSpan> containingSpans(const VolumeSet& volumes, const VolumeList& candidates,
                                        const TimedSegment& path);

/// Which of `candidates` an upright capsule touches as its lowest point moves along `path`.
std::vector<VolumeSpan> touchingSpans(const VolumeSet& volumes, const VolumeList& candidates, const TimedSegment& path,
                                      double radius, double height);

} // namespace tiltyard::volumes
