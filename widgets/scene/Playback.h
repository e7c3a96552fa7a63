#pragma once

#include "core/sim/Recording.h"
#include "widgets/scene/Trails.h"

namespace tiltyard::scene {

struct SeekTarget {
    double time = 0;
    double recordUntil = 0; ///< The recording is first extended this far.

    bool operator==(const SeekTarget&) const = default;
};

/// A recording and the time shown in it: all that a seek changes.
struct Playback {
    sim::Recording recording;
    Trails trails;
    double time = 0; ///< Within the current tick.

    /// Goes to any time, simulating as far as needed. After each tick it has a cancellation point.
    void seek(const SeekTarget& target);

    /// The same for a tenth of a second at most. Returns whether it arrived. Another call goes on from there.
    bool seekSlice(const SeekTarget& target);

    /// About how many ticks `seek` would simulate.
    double ticksToSeek(const SeekTarget& target) const;

    /// As those of `sim::Recording`. The fork can seek only to `target`.
    Playback fork(const SeekTarget& target) const;
    void join(Playback forked);
};

} // namespace tiltyard::scene
