#pragma once

#include "core/io/CancelCheck.h"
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

    /// Runs one tick, and shows its end.
    void tick(std::span<const sim::LiveInput> inputs);

    /// Goes to any time, simulating as far as needed. It asks `stop` after each tick, and returns whether it arrived.
    /// Another call goes on from where it stopped.
    bool seek(const SeekTarget& target, const io::CancelCheck& stop = {});

    /// About how many ticks `seek` would simulate.
    double ticksToSeek(const SeekTarget& target) const;

    /// As those of `sim::Recording`.
    Playback fork() const { return {recording.fork(), trails, time}; }
    void join(Playback forked);
};

} // namespace tiltyard::scene
